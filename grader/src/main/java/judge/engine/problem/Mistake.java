package judge.engine.problem;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;

/**
 * A known wrong approach.
 *
 * @param name the first sentence of the wrong solution's first comment
 * @param reason the passage of the editorial that a comment "Editorial: its first words" names; may be empty
 */
public record Mistake(String name, String reason) {
    private static final String POINTER = "Editorial:";

    public static Mistake of(Problem problem, Solutions.Filed filed) {
        List<String> comments = comments(filed);
        String name = comments.stream()
                .filter(comment -> !comment.startsWith(POINTER))
                .findFirst()
                .orElse(TextFiles.name(filed.file()))
                .replaceFirst("\\.( .*)?$", "");
        return new Mistake(
                name,
                pointer(filed).flatMap(opening -> passage(problem, opening)).orElse(""));
    }

    public String words() {
        return ("The answers are those of a known mistake. " + name + ".\n" + reason).strip();
    }

    /** The first words of the passage that the solution names. */
    public static Optional<String> pointer(Solutions.Filed filed) {
        return comments(filed).stream()
                .filter(comment -> comment.startsWith(POINTER))
                .map(comment -> comment.substring(POINTER.length()).strip())
                .findFirst();
    }

    private static List<String> comments(Solutions.Filed filed) {
        String mark = filed.language().syntax().lineComment() + " ";
        return filed.text()
                .lines()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(mark.length()).strip())
                .toList();
    }

    /** A paragraph or an item of a list, as one line without Markdown's marks for code. */
    private static Optional<String> passage(Problem problem, String opening) {
        String editorial = problem.has("editorial.md") ? problem.read("editorial.md") : "";
        return Stream.of(editorial.split("\\n\\s*\\n(?:[-*] )?|\\n[-*] "))
                .map(passage -> passage.replace("`", "").replaceAll("\\s+", " ").strip())
                .filter(passage -> passage.startsWith(opening))
                .findFirst();
    }
}
