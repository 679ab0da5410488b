// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A round of the inversion of digits.h. It defines take_round().
//
// The including file first defines take_30_steps(s), which runs 30 divsteps on
// s and returns their transition matrix.

static INLINED round_matrix steps_from(step_state *s, limb f, limb g) {
  s->f = (uint32_t)f;
  s->g = (uint32_t)g;
  matrix m = take_30_steps(s);
  return (round_matrix){{m.f[0], m.f[1]}, {m.g[0], m.g[1]}};
}

// `count` is that of xise_apply_round.
static INLINED void take_round(inversion *v, int count) {
  signed_limb f = v->now->fg[0].digit[0], g = v->now->fg[1].digit[0];
  round_matrix m = steps_from(&v->steps, (limb)f, (limb)g);
#if XISE_WIDE_LIMBS
  const round_matrix first = m;
  const round_matrix second =
      steps_from(&v->steps, low_dot(m.f, f, g) >> 30, low_dot(m.g, f, g) >> 30);
  for (int i = 0; i < 2; i++) {
    m.f[i] = (signed_limb)low_dot(second.f, first.f[i], first.g[i]);
    m.g[i] = (signed_limb)low_dot(second.g, first.f[i], first.g[i]);
  }
#endif
  xise_apply_round(v, &m, count);
}
