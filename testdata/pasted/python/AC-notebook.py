%load_ext autoreload
!pip install numpy
get_ipython().system("ls")
def firstWillWin(n):
    %time n
    return (n
        % 3
        != 0)
