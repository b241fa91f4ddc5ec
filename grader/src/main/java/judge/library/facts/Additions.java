package judge.library.facts;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.files.Resources;
import judge.engine.model.Lists;
import judge.engine.model.Refusal;
import judge.engine.problem.CheckerFiles;
import org.jspecify.annotations.Nullable;

/** The project's own additions to a problem, by its number and method. docs/maintainer/library.md has their form. */
public final class Additions {
    /** How a problem's folder names the solutions that stand in for a clone's wrong ones, before the extension. */
    public static final String SOLUTION = "additions";

    /** Each file's name here, and its path in a problem's folder. */
    private static final Map<String, String> CODE = Map.of(
            "Cases.java",
            "Cases.java",
            CheckerFiles.JAVA,
            CheckerFiles.JAVA,
            "Solution.java",
            "suite/" + SOLUTION + ".java",
            "solution.py",
            "suite/" + SOLUTION + ".py");

    private static final Pattern CLASS_NAME = Pattern.compile("\\b[A-Z]\\w+");

    /** By a problem's number, a space and its method or class. */
    private static final Map<String, List<String>> ENTRIES = Stream.of(
                    "study-lists", "0001-0999", "1000-1999", "2000-2999", "3000-4999")
            .flatMap(file -> Resources.text(Additions.class, "additions/" + file + ".txt")
                    .lines())
            .map(line -> line.split(":", 2))
            .collect(Collectors.toUnmodifiableMap(
                    parts -> parts[0],
                    parts -> Stream.of(parts[1].split("; ", -1))
                            .map(String::strip)
                            .filter(item -> !item.isEmpty())
                            .toList()));

    private final int number;
    private final @Nullable List<String> entry;

    public Additions(int number, String method) {
        this.number = number;
        this.entry = ENTRIES.get(number + " " + method);
    }

    static Set<String> keys() {
        return ENTRIES.keySet();
    }

    private Stream<String> items() {
        return entry == null ? Stream.empty() : entry.stream();
    }

    private Stream<String> said(String word) {
        return items().filter(item -> (item + " ").startsWith("@" + word + " "))
                .map(item -> item.substring(word.length() + 1).strip());
    }

    private boolean says(String word) {
        return said(word).findAny().isPresent();
    }

    /** The declaration with the way in which LeetCode calls it. */
    public String called(String declaration) {
        said("skip").findFirst().ifPresent(reason -> {
            throw new Refusal(reason);
        });
        return items().filter(item -> item.matches("@[A-Z]\\w+"))
                        .map(item -> item + " ")
                        .collect(joining())
                + declaration;
    }

    /** An entry answers for all that was in doubt. */
    Facts appliedTo(Facts read) {
        if (entry == null) {
            return read;
        }
        called(read.signature());
        List<String> kept = read.rules().stream()
                .filter(rule -> said("without").noneMatch(rule::contains))
                .toList();
        Facts.Answers answers = code().containsKey(CheckerFiles.JAVA)
                ? Facts.Answers.SEVERAL
                : Stream.of(Facts.Answers.values())
                        .filter(kind -> says(kind.code()))
                        .findFirst()
                        .orElse(read.answers());
        return new Facts(
                number,
                read.signature(),
                Lists.joined(kept, items().filter(item -> !item.startsWith("@")).toList()),
                said("doubt").toList(),
                answers);
    }

    /** Whether the clone's solutions are known to be wrong, so that the problem has its own. */
    public boolean replacesSolutions() {
        return code().containsKey(CODE.get("Solution.java"));
    }

    /** By their paths in a problem's folder. */
    Map<String, String> code() {
        Map<String, String> files = new TreeMap<>();
        CODE.forEach((name, path) -> {
            String resource = "additions/" + number + "/" + name;
            if (entry != null && Additions.class.getResource(resource) != null) {
                files.put(path, withSharedClasses(Resources.text(Additions.class, resource)));
            }
        });
        return files;
    }

    /** A problem's code is one file, so it gets a copy of each class of {@code shared/} that it names. */
    private static String withSharedClasses(String code) {
        return code
                + CLASS_NAME
                        .matcher(code)
                        .results()
                        .map(name -> "additions/shared/" + name.group() + ".java")
                        .distinct()
                        .filter(resource -> Additions.class.getResource(resource) != null)
                        .map(resource -> "\n" + Resources.text(Additions.class, resource))
                        .collect(joining());
    }
}
