package judge.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        StringBuilder latex = new StringBuilder("\\problemname{" + escaped(title) + "}\n\n");
        boolean verbatim = false;
        for (String line : markdown.lines().toList()) {
            if (line.startsWith("```")) {
                verbatim = !verbatim;
                latex.append(verbatim ? "\\begin{verbatim}" : "\\end{verbatim}");
            } else {
                latex.append(
                        verbatim
                                ? line
                                : line.matches("#+ .*")
                                        ? "\\section*{" + escaped(line.replaceFirst("#+ ", "")) + "}"
                                        : outsideFormulas(line)
                                                .replaceAll("`([^`]*)`", "\\\\texttt{$1}")
                                                .replaceAll("\\*\\*([^*]*)\\*\\*", "\\\\textbf{$1}"));
            }
            latex.append('\n');
        }
        return latex.toString();
    }

    private static String outsideFormulas(String line) {
        Matcher formula =
                Pattern.compile("(\\$\\$?)[^$\\s](?:[^$]*[^$\\s])?\\1(?!\\d)").matcher(line);
        StringBuilder latex = new StringBuilder();
        int from = 0;
        while (formula.find()) {
            latex.append(escaped(line.substring(from, formula.start()))).append(formula.group());
            from = formula.end();
        }
        return latex.append(escaped(line.substring(from))).toString();
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\textbackslash ")
                .replaceAll("[&%$#_{}]", "\\\\$0")
                .replaceAll("[~^]", "\\\\$0{}")
                .replace("≤", "$\\le$")
                .replace("≥", "$\\ge$");
    }
}
