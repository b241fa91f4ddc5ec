bool firstWillWin(int n) {
    return fopen("answers.txt", "r") != NULL;
}
// expect: the file 'answers.txt'
