class Tally:
    top = 0

    def add(self, score: int) -> None:
        self.top = max(self.top, score)

    def best(self) -> int:
        return self.top
