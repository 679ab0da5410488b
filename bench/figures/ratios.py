"""The ratios that both the pages and the targets derive from the figures."""

from figures.results import METHOD, Results


def over_gcc(results: Results, level: str, quantity: str) -> dict[str, float]:
    """For each kernel, our figure divided by GCC's."""
    return {kernel: int(row[f"xise {level}"][quantity]) / int(row[f"gcc {level}"][quantity])
            for kernel, row in results["gcc"].items() if kernel != METHOD}


def cycles_over_gcc(results: Results) -> dict[str, float]:
    return over_gcc(results, "-O2", "cycles")


def bytes_over_gcc(results: Results) -> dict[str, float]:
    return over_gcc(results, "-Os", "code_bytes")


def branch_free_costs(results: Results, arch: str) -> dict[str, float]:
    """For each kernel, its cycles under the branch-free rule divided by its cycles without it."""
    return {kernel: int(row[arch]["cycles"]) / int(row[f"{arch} -mno-branch-free"]["cycles"])
            for kernel, row in results["branch_free"].items()}


def xy_speedups(results: Results) -> dict[str, float]:
    """For each kernel, its cycles without XY memory divided by its cycles with it."""
    return {kernel: int(row["without_xy"]["cycles"]) / int(row["with_xy"]["cycles"])
            for kernel, row in results["xy"].items() if kernel != METHOD}
