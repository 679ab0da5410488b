"""The workloads of the outside code: which files of which source, and the program that calls them.

One third is kept aside. Nobody studies its profiles or tunes the compiler to it, so that it shows
whether a gain on the rest carries over.
"""

from pathlib import Path
from typing import NamedTuple

from common import PROGRAMS
from measuring.rivals import words
# Importing rivals has put scripts/ on the path.
from upstream import pins

FOLDER = PROGRAMS / "outside"


class Workload(NamedTuple):
    pin: pins.Pin
    # Our file in programs/outside that owns the buffers and calls the library.
    caller: str
    # The library's files, which are found by their names. Neither these nor `caller` have ".c".
    files: tuple[str, ...]
    include: tuple[str, ...]
    # The flags for all files, and those for one side only.
    flags: tuple[str, ...] = ()
    library_flags: tuple[str, ...] = ()
    caller_flags: tuple[str, ...] = ()
    # More of the library's files, with only tables, which do not count in its size.
    tables: tuple[str, ...] = ()
    # The standard input. A relative path is in the library's source.
    input: Path | None = None
    # What the program prints if its own check passes.
    verdict: str = ""
    # Whether `caller` can pin its buffers to the banks of XY memory.
    has_pins: bool = False


def cmsis(kernel: str, *helpers: str) -> dict[str, Workload]:
    # __GNUC_PYTHON__ is its switch for a core that is not Arm's.
    plain = Workload(
        pins.CMSIS_DSP, "cmsis", tuple(f"arm_{name}" for name in (kernel, *helpers)),
        ("Include", "PrivateInclude"), ("-D__GNUC_PYTHON__",),
        caller_flags=(f"-DKERNEL={kernel}",), has_pins=True,
        tables=("arm_common_tables", "arm_const_structs") if "fft" in kernel else ())
    return {f"cmsis/{kernel}": plain,
            f"cmsis/{kernel}+unroll": plain._replace(library_flags=("-DARM_MATH_LOOPUNROLL",))}


def kissfft(name: str, *flags: str) -> dict[str, Workload]:
    return {f"kissfft/{name}": Workload(pins.KISSFFT, "kissfft", ("kiss_fft",), (".",),
                                        ("-DNDEBUG", *flags), has_pins=True)}


def both_ways(workload: Workload) -> dict[str, Workload]:
    return {f"{workload.pin.name}/{name}": workload._replace(caller_flags=(f"-DCOMPRESS={way}",))
            for name, way in (("compress", 1), ("decompress", 0))}


COREMARK = Workload(pins.COREMARK, "coremark", words("list_join main matrix state util", "core_"),
                    (pins.COREMARK_FOLDER,), verdict="Correct operation validated")
# Lua would seed its hashes and its sort with addresses and the time.
LUA = Workload(
    pins.LUA, "lua",
    words("api auxlib baselib code ctype debug do dump func gc lex mem object opcodes parser state "
          "string strlib table tablib tm undump vm zio", "l"),
    ("src",), library_flags=("-Dluai_makeseed(L)=0", "-Dl_randomizePivot()=0"))
# Each of these two compresses the start of its own header.
LZ4 = Workload(pins.LZ4, "compression", ("lz4",), ("lib",), input=Path("lib/lz4.h"))
ZLIB = Workload(
    pins.ZLIB, "compression",
    words("adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil"), (".",),
    ("-DWITH_ZLIB",), input=Path("zlib.h"))

TUNED = {
    "coremark": COREMARK,
    **{f"lua/{script}": LUA._replace(input=FOLDER / f"lua/{script}.lua")
       for script in ("calls", "tables", "strings", "floats")},
    **both_ways(LZ4),
    **cmsis("fir_q7", "fir_init_q7"),
    **cmsis("fir_q15", "fir_init_q15"),
    **cmsis("fir_q31", "fir_init_q31"),
    **cmsis("fir_f32", "fir_init_f32"),
    **cmsis("biquad_cascade_df1_q31", "biquad_cascade_df1_init_q31"),
    **cmsis("conv_q31"),
    **cmsis("mat_mult_q15", "mat_init_q15"),
    **cmsis("mat_mult_q31", "mat_init_q31"),
    **cmsis("dot_prod_q15"),
    **cmsis("dot_prod_q31"),
    **cmsis("add_q31"),
    **cmsis("scale_q15"),
    **cmsis("cmplx_mult_cmplx_q31"),
    **cmsis("max_q7"),
    **cmsis("var_q31"),
    **cmsis("cfft_q31", "cfft_radix4_q31", "bitreversal", "bitreversal2"),
}

KEPT_ASIDE = {
    **both_ways(ZLIB),
    **kissfft("q15", "-DFIXED_POINT=16"),
    **kissfft("q31", "-DFIXED_POINT=32"),
    **kissfft("f32"),
    **cmsis("fir_decimate_q31", "fir_decimate_init_q31"),
    **cmsis("biquad_cascade_df1_q15", "biquad_cascade_df1_init_q15"),
    **cmsis("correlate_q31"),
    **cmsis("mat_mult_f32", "mat_init_f32"),
    **cmsis("mat_vec_mult_q7"),
    **cmsis("mult_q31"),
    **cmsis("cfft_q15", "cfft_radix4_q15", "bitreversal", "bitreversal2"),
}

WORKLOADS = TUNED | KEPT_ASIDE
