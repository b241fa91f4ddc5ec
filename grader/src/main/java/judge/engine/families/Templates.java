package judge.engine.families;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.Refusal;
import judge.engine.problem.Family;

/** A family's templates, which an {@link Invention} turns into the files of a problem. */
final class Templates {
    static final String RULES = "Game.java";
    static final String GENERATOR = "Cases.java";
    static final String STATEMENT = "statement.md";
    static final String REFERENCE = "solutions/reference/Solution.java";

    private static final String EDITORIAL = "editorial.md";
    private static final String SUFFIX = ".mustache";
    private static final Pattern SECTION = Pattern.compile("\\{\\{[#^]\\s*(\\w+)\\s*}}");
    private static final int WORDS_IN_A_NAME = 4;
    private static final int WORDS_OF_A_POINTER = 8;

    /** The usual collector would let a template call methods, outside the sandbox. */
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .escapeHTML(false)
            .emptyStringIsFalse(true)
            .withCollector(new BasicCollector() {
                @Override
                public <K, V> Map<K, V> createFetcherCache() {
                    return new ConcurrentHashMap<>();
                }
            });

    private final Path folder;
    private final String reference;
    private final Map<String, Template> byPath = new TreeMap<>();

    Templates(Family family) {
        folder = family.outline().folder().resolve(Family.TEMPLATES);
        SortedMap<String, String> files = family.files();
        files.forEach((path, text) -> {
            if (path.startsWith(Family.TEMPLATES)) {
                String name = path.substring(Family.TEMPLATES.length());
                if (!name.endsWith(SUFFIX)) {
                    throw new Refusal(
                            folder.resolve(name) + " is no template. End its name in " + SUFFIX + ", or move it out.");
                }
                String made = name.substring(0, name.length() - SUFFIX.length());
                byPath.put(made, blaming(made, () -> COMPILER.compile(text)));
                requireKnownSections(name, text, requireNonNull(files.get(Family.CODE)));
            }
        });
        for (String needed : List.of(STATEMENT, RULES, GENERATOR, REFERENCE)) {
            if (!byPath.containsKey(needed)) {
                throw new Refusal(folder.resolve(needed + SUFFIX) + " is missing. See docs/teacher/families.md.");
            }
        }
        reference = requireNonNull(files.get(Family.TEMPLATES + REFERENCE + SUFFIX));
    }

    /** A misspelt one would count as false, and so drop a rule from every statement without a sign. */
    private void requireKnownSections(String name, String text, String code) {
        SECTION.matcher(text)
                .results()
                .map(section -> '"' + section.group(1) + '"')
                .filter(quoted -> !code.contains(quoted))
                .findFirst()
                .ifPresent(quoted -> {
                    throw new Refusal(folder.resolve(name) + " has the section " + quoted + ", which stands nowhere in "
                            + Family.CODE + ". Check its spelling in both.");
                });
    }

    private <T> T blaming(String path, Supplier<T> step) {
        try {
            return step.get();
        } catch (MustacheException e) {
            throw new Refusal(
                    folder.resolve(path + SUFFIX) + ": "
                            + String.valueOf(e.getMessage())
                                    .replaceFirst(
                                            "No method or field with name ('.*') on line (\\d+)",
                                            "line $2 has the blank $1, which " + Family.CODE + " did not fill")
                            + ".",
                    e);
        }
    }

    private String fill(String path, Map<String, Object> blanks) {
        return blaming(path, () -> requireNonNull(byPath.get(path)).execute(blanks));
    }

    /** A template that comes to nothing makes no file. */
    SortedMap<String, String> fill(Invention invention) {
        SortedMap<String, String> files = new TreeMap<>();
        byPath.keySet().forEach(path -> files.put(path, fill(path, invention.blanks())));
        files.values().removeIf(String::isBlank);
        StringJoiner traps = new StringJoiner("", "\n## Traps\n\n", "").setEmptyValue("");
        for (Invention.Variant variant : invention.variants()) {
            for (String blank : variant.changes().keySet()) {
                if (!reference.contains(blank)) {
                    throw new Refusal("'" + variant.name() + "' changes the blank '" + blank + "', which "
                            + folder.resolve(REFERENCE + SUFFIX) + " does not have.");
                }
            }
            String comments = "// " + variant.name() + ".\n";
            if (!variant.reason().isEmpty()) {
                traps.add("- " + variant.reason() + "\n");
                comments += "// Editorial: "
                        + words(variant.reason().replace("`", ""), "\\s+", WORDS_OF_A_POINTER)
                                .collect(joining(" ")) + "\n";
            }
            String code = fill(REFERENCE, invention.blanksOf(variant)).replaceFirst("^(//.*\n)*", "");
            String path = "solutions/" + variant.shelf() + "/" + fileName(variant.name());
            if (files.put(path, comments + code) != null) {
                throw new Refusal("Two of the solutions of " + folder.getParent() + " would be " + path
                        + ". Begin their names differently.");
            }
        }
        if (traps.length() > 0) {
            files.merge(EDITORIAL, traps.toString(), String::concat);
        }
        return files;
    }

    private static Stream<String> words(String text, String separator, int most) {
        return Stream.of(text.split(separator)).filter(word -> !word.isEmpty()).limit(most);
    }

    private static String fileName(String name) {
        return words(name, "[^A-Za-z0-9]+", WORDS_IN_A_NAME)
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(joining("", "", ".java"));
    }
}
