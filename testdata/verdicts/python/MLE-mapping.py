import mmap
def firstWillWin(n):
    return len(mmap.mmap(-1, 600 << 20)) > 0
