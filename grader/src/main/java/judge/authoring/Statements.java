package judge.authoring;

import java.util.Optional;
import java.util.regex.Pattern;

/** Converts statements between Markdown and the LaTeX of problem packages, as far as plain text goes. */
final class Statements {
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
        return latex.replaceAll("(?m)(?<!\\\\)%.*$", "")
                        .replaceAll("\\\\problemname\\{[^}]*}", "")
                        .replaceAll("\\\\(?:sub)?section\\*?\\{([^}]*)}", "\n## $1\n")
                        .replaceAll("\\\\(?:emph|textit)\\{([^}]*)}", "*$1*")
                        .replaceAll("\\\\textbf\\{([^}]*)}", "**$1**")
                        .replaceAll("\\\\texttt\\{([^}]*)}", "`$1`")
                        .replaceAll("\\\\(begin|end)\\{verbatim}", "```")
                        .replaceAll("\\\\(begin|end)\\{(itemize|enumerate|center)}", "")
                        .replaceAll("(?m)^ *\\\\item *", "- ")
                        .replaceAll("\\\\leq?\\b", "≤")
                        .replaceAll("\\\\geq?\\b", "≥")
                        .replaceAll("\n{3,}", "\n\n")
                        .strip()
                + "\n";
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
                                        : escaped(line)
                                                .replaceAll("`([^`]*)`", "\\\\texttt{$1}")
                                                .replaceAll("\\*\\*([^*]*)\\*\\*", "\\\\textbf{$1}"));
            }
            latex.append('\n');
        }
        return latex.toString();
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\textbackslash ")
                .replaceAll("[&%$#_{}]", "\\\\$0")
                .replaceAll("[~^]", "\\\\$0{}")
                .replace("≤", "$\\le$")
                .replace("≥", "$\\ge$");
    }
}
