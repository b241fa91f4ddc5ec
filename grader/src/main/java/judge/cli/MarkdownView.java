package judge.cli;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Shows Markdown as wrapped text. */
final class MarkdownView {
    private static final int WIDTH = 80;

    private final Screen screen;
    private int column;
    private int indent;

    private MarkdownView(Screen screen) {
        this.screen = screen;
    }

    static void print(Screen screen, String markdown) {
        new MarkdownView(screen)
                .blocks(org.commonmark.parser.Parser.builder().build().parse(markdown));
    }

    private void blocks(Node parent) {
        int number = 0;
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof ListItem) {
                String marker = parent instanceof OrderedList ? " " + ++number + ". " : "  - ";
                screen.add(" ".repeat(Math.max(0, indent - column)) + marker);
                indent += marker.length();
                column = indent;
                blocks(node);
                indent -= marker.length();
            } else {
                block(node);
                if (indent == 0) {
                    screen.line();
                }
            }
        }
    }

    private void block(Node node) {
        String literal = node instanceof FencedCodeBlock code
                ? code.getLiteral()
                : node instanceof IndentedCodeBlock code
                        ? code.getLiteral()
                        : node instanceof HtmlBlock html ? html.getLiteral() : null;
        if (literal != null) {
            screen.add(Screen.Ink.CYAN, literal.indent(indent + 4));
        } else if (node instanceof Paragraph || node instanceof Heading) {
            List<Piece> pieces = new ArrayList<>();
            collect(node, node instanceof Heading ? Screen.Ink.BOLD : Screen.Ink.PLAIN, pieces);
            wrap(pieces);
        } else {
            blocks(node);
        }
    }

    /** A word, part of one, or a space. */
    private record Piece(Screen.Ink ink, String text) {}

    private static void collect(Node parent, Screen.Ink ink, List<Piece> pieces) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text text) {
                for (String part : text.getLiteral().split("(?<= )|(?= )", -1)) {
                    pieces.add(new Piece(ink, part));
                }
            } else if (node instanceof Code code) {
                pieces.add(new Piece(Screen.Ink.CYAN, code.getLiteral()));
            } else if (node instanceof HtmlInline html) {
                pieces.add(new Piece(ink, html.getLiteral()));
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                pieces.add(new Piece(ink, " "));
            } else {
                collect(node, node instanceof StrongEmphasis ? Screen.Ink.BOLD : ink, pieces);
            }
        }
    }

    private void wrap(List<Piece> pieces) {
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            int nextWord = pieces.subList(i + 1, pieces.size()).stream()
                    .map(Piece::text)
                    .takeWhile(text -> !text.equals(" "))
                    .mapToInt(String::length)
                    .sum();
            if (piece.text().equals(" ") && column + 1 + nextWord > WIDTH) {
                screen.line();
                column = 0;
            } else {
                screen.add(" ".repeat(Math.max(0, indent - column))).add(piece.ink(), piece.text());
                column = Math.max(column, indent) + piece.text().length();
            }
        }
        screen.line();
        column = 0;
    }
}
