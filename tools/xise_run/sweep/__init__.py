"""--sweep: runs a program once for each of many values of the cycle model's numbers."""
