#include "stdafx.h"
inline int rest(int n) { return n % 3; }
int firstWillWin(int n) { return rest(n) != 0 && later(); }
int later() { return 1; }
