class Game implements Rules<Game.Square>, Drawn<Game.Square> {
    record Square(int x, int y) {
        boolean isOnBoard() {
            return x >= 1 && x <= 15 && y >= 1 && y <= 15;
        }
    }

    public Square start(int x, int y) {
        return new Square(x, y);
    }

    public Style style() {
        return Style.WIN_OR_LOSE;
    }

    public List<Move<Square>> moves(Square from) {
        return Stream.of(
                        new Square(from.x - 2, from.y + 1),
                        new Square(from.x - 2, from.y - 1),
                        new Square(from.x + 1, from.y - 2),
                        new Square(from.x - 1, from.y - 2))
                .filter(Square::isOnBoard)
                .map(to -> new Move<>(to.x + "," + to.y, "move to " + describe(to), 0, to))
                .toList();
    }

    public String describe(Square square) {
        return "(" + square.x + ", " + square.y + ")";
    }

    public Layout layout(Square square) {
        return Layout.board(15, square.x, square.y);
    }

    public Object answer(Square start, long lead) {
        return lead > 0 ? "First" : "Second";
    }
}
