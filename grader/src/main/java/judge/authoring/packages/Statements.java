package judge.authoring.packages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.problem.Formula;
import judge.engine.problem.Markdown;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Converts statements between Markdown and the LaTeX of problem packages, as far as plain text goes. */
final class Statements {
    private static final Pattern TABLE =
            Pattern.compile("(?s)\\\\begin\\{tabular}\\s*\\{(?:[^{}]|\\{[^{}]*}){0,200}}(.*?)\\\\end\\{tabular}");

    private Statements() {}

    static Optional<String> titleOf(String latex) {
        return Pattern.compile("\\\\problemname\\{([^}]*)}")
                .matcher(latex)
                .results()
                .map(match -> match.group(1))
                .findFirst();
    }

    /** Formulas stay as they are written. */
    static String toMarkdown(String latex) {
        return TABLE.matcher(latex.replaceAll("(?m)(?<!\\\\)%.*$", ""))
                        .replaceAll(table -> Matcher.quoteReplacement(table(table.group(1))))
                        .replaceAll("\\\\noindent\\b\\s*", "")
                        .replaceAll("\\\\problemname\\{[^}]*}", "")
                        .replaceAll("\\\\(?:sub)?section\\*?\\{([^}]*)}", "\n## $1\n")
                        .replaceAll("\\\\(?:emph|textit)\\{([^}]*)}", "*$1*")
                        .replaceAll("\\\\textbf\\{([^}]*)}", "**$1**")
                        .replaceAll("\\\\texttt\\{([^}]*)}", "`$1`")
                        .replaceAll("\\\\(begin|end)\\{verbatim}", "```")
                        .replaceAll("\\\\(begin|end)\\{(itemize|enumerate|center)}", "")
                        .replaceAll("(?m)^ *\\\\item *", "- ")
                        .replaceAll("\\\\includegraphics(?:\\[[^]]*])?\\{([^}]*)}", "![A figure]($1)")
                        .replaceAll(
                                "\\\\illustration\\{[^}]*}\\{([^}]*)}\\{((?:[^{}]|\\{[^{}]*}){0,400})}",
                                "![An illustration]($1)\n\n$2\n")
                        .replaceAll("\\\\(begin|end)\\{figure}(\\[[^]]*])?|\\\\centering\\b|\\\\label\\{[^}]*}", "")
                        .replaceAll("\\\\caption\\{([^}]*)}", "\n*$1*\n")
                        .replaceAll("(?<!\\\\)\\\\[()]", "\\$")
                        .replaceAll("(?<!\\\\)\\\\[\\[\\]]", "\\$\\$")
                        .replaceAll("(?m)^[ \\t]+(?=!\\[)", "")
                        .replaceAll("\n{3,}", "\n\n")
                        .strip()
                + "\n";
    }

    /** Its first row becomes the heading. */
    private static String table(String body) {
        List<String> rows = Stream.of(body.replaceAll("\\\\(hline|toprule|midrule|bottomrule)\\b", "")
                        .split("\\\\\\\\", -1))
                .filter(row -> !row.isBlank())
                .map(row -> "| "
                        + row.strip()
                                .replace("|", "\\vert ")
                                .replaceAll("\\s+", " ")
                                .replaceAll("(?<!\\\\)&", "|") + " |\n")
                .collect(Collectors.toCollection(ArrayList::new));
        if (!rows.isEmpty()) {
            rows.add(1, rows.get(0).replaceAll("[^|\\n]+", "---"));
        }
        return "\n\n" + String.join("", rows) + "\n";
    }

    static String toLatex(String title, String markdown) {
        return "\\problemname{" + escaped(title) + "}\n\n"
                + inside(Markdown.parse(markdown)).stripTrailing() + "\n";
    }

    private static String inside(Node parent) {
        StringBuilder latex = new StringBuilder();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            latex.append(child instanceof Block ? block(child) + "\n\n" : inline(child));
        }
        return latex.toString();
    }

    private static String block(Node node) {
        if (node instanceof FencedCodeBlock code) {
            return environment("verbatim", code.getLiteral());
        }
        if (node instanceof IndentedCodeBlock code) {
            return environment("verbatim", code.getLiteral());
        }
        if (node instanceof HtmlBlock html) {
            return escaped(html.getLiteral());
        }
        String content = inside(node).stripTrailing();
        if (node instanceof TableBlock) {
            int columns = content.lines().findFirst().orElse("").split(" & ", -1).length;
            return "\\begin{tabular}{" + "l".repeat(columns) + "}\n" + content + "\n\\end{tabular}";
        }
        if (node instanceof ListBlock) {
            return environment(node instanceof OrderedList ? "enumerate" : "itemize", content);
        }
        return node instanceof Heading
                ? "\\section*{" + content + "}"
                : node instanceof ListItem ? "\\item{} " + content : content;
    }

    private static String inline(Node node) {
        if (node instanceof Text text) {
            return escaped(text.getLiteral());
        }
        if (node instanceof HtmlInline html) {
            return escaped(html.getLiteral());
        }
        if (node instanceof Code code) {
            return "\\texttt{" + escaped(code.getLiteral()) + "}";
        }
        if (node instanceof Formula formula) {
            return formula.isApart() ? "$$" + formula.tex() + "$$" : "$" + formula.tex() + "$";
        }
        if (node instanceof Emphasis || node instanceof StrongEmphasis) {
            return (node instanceof Emphasis ? "\\emph{" : "\\textbf{") + inside(node) + "}";
        }
        if (node instanceof TableRow || node instanceof TableCell) {
            return inside(node) + (node instanceof TableRow ? " \\\\\n" : node.getNext() == null ? "" : " & ");
        }
        if (node instanceof Link link) {
            return inside(node) + " (" + escaped(link.getDestination()) + ")";
        }
        return node instanceof SoftLineBreak || node instanceof HardLineBreak ? "\n" : inside(node);
    }

    private static String environment(String name, String content) {
        return "\\begin{" + name + "}\n" + content.stripTrailing() + "\n\\end{" + name + "}";
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\textbackslash ")
                .replaceAll("[&%$#_{}]", "\\\\$0")
                .replaceAll("[~^]", "\\\\$0{}")
                .replace("≤", "$\\le$")
                .replace("≥", "$\\ge$");
    }
}
