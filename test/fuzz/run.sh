#!/usr/bin/env bash
# usage: run.sh der|keyfile|v2x [SECONDS]
# Fuzzes the readers of RSA's keys in DER, of key files or of V2X's messages on the host, under the
# sanitizers. A second run goes on from what the first has found.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
target=${1:-}
seconds=${2:-120}
if [[ ! -f $root/test/fuzz/Inputs/$target.c || ! $seconds =~ ^[1-9][0-9]*$ || $# -gt 2 ]]; then
  echo "usage: $0 der|keyfile|v2x [SECONDS]" >&2
  exit 2
fi

work=$root/build/fuzz/$target
mkdir -p "$work/corpus"
cd "$work"

if [[ $target == der ]]; then
  sources=("$root"/runtime/{common,arith-mont,arith-bn,protocol-rsa,hash-sha2}/*.c)
  longest=4096
  if [[ ! -e corpus/pkcs8 ]]; then
    openssl genrsa -out corpus/pem 1024
    for form in traditional pubout RSAPublicKey_out; do
      openssl rsa -in corpus/pem "-$form" -outform DER -out "corpus/$form"
    done
    openssl pkcs8 -in corpus/pem -topk8 -nocrypt -outform DER -out corpus/pkcs8
  fi
elif [[ $target == keyfile ]]; then
  sources=("$root"/runtime/{common,arith-*,curve-*,hash-*,protocol-rsa,protocol-keyfile}/*.c)
  longest=1536
  if [[ ! -e corpus/certificate.DER ]]; then
    for curve in prime256v1 brainpoolP160r1 sect163r2; do
      openssl ecparam -name $curve -genkey -out corpus/$curve.key
    done
    openssl genpkey -algorithm ed25519 -out corpus/ed25519.key
    openssl genpkey -algorithm x25519 -out corpus/x25519.key
    openssl genrsa -out corpus/rsa.key 1024
    openssl ec -in corpus/prime256v1.key -aes128 -passout pass:secret -out corpus/traditional
    for form in PEM DER; do
      for key in corpus/*.key; do
        openssl pkcs8 -in "$key" -topk8 -nocrypt -outform $form -out "$key.private.$form"
        openssl pkey -in "$key" -pubout -outform $form -out "$key.public.$form"
      done
      openssl ec -in corpus/brainpoolP160r1.key -param_enc explicit -conv_form compressed \
        -outform $form -out corpus/explicit.$form
      openssl pkcs8 -in corpus/x25519.key -topk8 -passout pass:secret -outform $form \
        -out corpus/encrypted.$form
      openssl req -x509 -key corpus/ed25519.key -subj /CN=test -outform $form \
        -out corpus/certificate.$form
    done
  fi
else
  sources=("$root"/runtime/{common,arith-u256,arith-scalar,arith-mont,*25519,hash-sha2,cipher-present,protocol-v2x}/*.c)
  longest=256
fi

clang-19 -g -O2 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I"$root/runtime" \
  -I"$root/runtime/include" "$root/test/fuzz/Inputs/$target.c" "${sources[@]}" -o fuzzer
./fuzzer -max_total_time="$seconds" -max_len=$longest corpus
