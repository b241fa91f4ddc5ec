package judge.engine.language.toolchain;

import java.util.List;
import java.util.Optional;
import judge.engine.language.Lexer;
import judge.engine.model.Source;

/**
 * A function that a source declares, as far as its tokens tell.
 *
 * @param owner the type that it belongs to; empty for a free function
 * @param text its head, as it is written
 */
public record Declaration(String owner, String name, String text) {
    /** From the first token of its head up to the one before {@code end}. */
    public static Declaration of(Source source, String owner, String name, Lexer.Token first, Lexer.Token end) {
        return new Declaration(
                owner,
                name,
                source.text()
                        .substring(first.start(), end.start())
                        .replaceAll("\\s+", " ")
                        .strip());
    }

    /** Each language spells a name in its own case, so where none has one of these exactly, case and underscores do not count. */
    public static Optional<Declaration> find(List<Declaration> declared, List<String> names) {
        for (boolean exactly : List.of(true, false)) {
            for (String name : names) {
                for (Declaration one : declared) {
                    if (exactly
                            ? one.name.equals(name)
                            : one.name.replace("_", "").equalsIgnoreCase(name.replace("_", ""))) {
                        return Optional.of(one);
                    }
                }
            }
        }
        return Optional.empty();
    }

    public static List<String> listed(List<Declaration> declared) {
        return declared.stream()
                .map(one -> one.text + (one.owner.isEmpty() ? "" : " in " + one.owner))
                .toList();
    }
}
