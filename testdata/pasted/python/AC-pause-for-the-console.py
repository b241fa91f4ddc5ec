import os
def firstWillWin(n):
    return n % 3 != 0
os.system("pause")
