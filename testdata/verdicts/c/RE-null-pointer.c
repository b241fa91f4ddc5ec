bool firstWillWin(int n) {
    int* volatile nothing = NULL;
    return *nothing;
}
// expect: segmentation fault
// expect: (line 3)
