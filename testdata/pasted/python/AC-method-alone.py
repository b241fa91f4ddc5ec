    def firstWillWin(self, n):
        return self.rest(n) != 0

    def rest(self, n):
        return n % 3
