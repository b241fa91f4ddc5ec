package judge.practice.cli;

import java.util.ArrayList;
import java.util.List;
import judge.engine.problem.Formula;
import judge.engine.problem.Markdown;
import judge.platform.cli.Terminal;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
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

    private final Terminal terminal;
    private int column;
    private int indent;

    private MarkdownView(Terminal terminal) {
        this.terminal = terminal;
    }

    static void print(Terminal terminal, String markdown) {
        new MarkdownView(terminal).blocks(Markdown.parse(markdown));
    }

    private void blocks(Node parent) {
        int number = 0;
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof ListItem) {
                String marker = parent instanceof OrderedList ? " " + ++number + ". " : "  - ";
                terminal.add(" ".repeat(Math.max(0, indent - column)) + marker);
                indent += marker.length();
                column = indent;
                blocks(node);
                indent -= marker.length();
            } else {
                block(node);
                if (indent == 0) {
                    terminal.line();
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
            terminal.add(Terminal.Ink.CYAN, literal.indent(indent + 4));
        } else if (node instanceof TableBlock) {
            for (Node part = node.getFirstChild(); part != null; part = part.getNext()) {
                for (Node row = part.getFirstChild(); row != null; row = row.getNext()) {
                    block(row);
                }
            }
        } else if (node instanceof TableRow || node instanceof Paragraph || node instanceof Heading) {
            List<Piece> pieces = new ArrayList<>();
            collect(node, node instanceof Heading ? Terminal.Ink.BOLD : Terminal.Ink.PLAIN, pieces);
            wrap(pieces);
        } else {
            blocks(node);
        }
    }

    /** A word, part of one, or a space. */
    private record Piece(Terminal.Ink ink, String text) {}

    private static void collect(Node parent, Terminal.Ink ink, List<Piece> pieces) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text text) {
                for (String part : text.getLiteral().split("(?<= )|(?= )", -1)) {
                    pieces.add(new Piece(ink, part));
                }
            } else if (node instanceof Code code) {
                pieces.add(new Piece(Terminal.Ink.CYAN, code.getLiteral()));
            } else if (node instanceof Formula formula) {
                pieces.add(new Piece(Terminal.Ink.CYAN, formula.plain()));
            } else if (node instanceof org.commonmark.node.Image picture) {
                pieces.add(new Piece(Terminal.Ink.DIM, "[picture " + picture.getDestination() + ":"));
                pieces.add(new Piece(ink, " "));
                collect(node, Terminal.Ink.DIM, pieces);
                pieces.add(new Piece(Terminal.Ink.DIM, "]"));
            } else if (node instanceof TableCell cell) {
                collect(node, cell.isHeader() ? Terminal.Ink.BOLD : ink, pieces);
                pieces.add(new Piece(Terminal.Ink.DIM, node.getNext() == null ? "" : " | "));
            } else if (node instanceof Link link
                    && link.getFirstChild() instanceof Text words
                    && words.getLiteral().startsWith("[picture")) {
                pieces.add(new Piece(Terminal.Ink.DIM, "[picture " + link.getDestination() + "]"));
            } else if (node instanceof HtmlInline html) {
                pieces.add(new Piece(ink, html.getLiteral()));
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                pieces.add(new Piece(ink, " "));
            } else {
                collect(node, node instanceof StrongEmphasis ? Terminal.Ink.BOLD : ink, pieces);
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
                terminal.line();
                column = 0;
            } else {
                terminal.add(" ".repeat(Math.max(0, indent - column))).add(piece.ink(), piece.text());
                column = Math.max(column, indent) + piece.text().length();
            }
        }
        terminal.line();
        column = 0;
    }
}
