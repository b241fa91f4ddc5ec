package judge.authoring;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.Resources;
import judge.engine.files.TextFiles;
import judge.engine.language.Language;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;

/** Writes the folder that a new problem starts from. */
public final class Scaffold {
    private static final String DESCRIPTION = """
            {
              "formatVersion": %d,
              "title": "%s",
              "difficulty": "easy",
              // Only you see it, until an assignment or a contest opens it.
              "private": true,
              %s,
              // For each parameter: "min", "max", "minLength", "maxLength", and shapes such as "sorted" or "alphabet".
              // With them all stated, "generate": true makes the inputs, from a seed that students do not see.
              "bounds": {},
              "seed": %d,
              "limits": {"timeMillis": %s, "memoryMegabytes": 256},
              // Exact when empty. Otherwise %s, "tolerance": 1e-6 or "checker": true.
              "comparison": {},
              // Each group is all or nothing, takes its inputs from inputs/<group>.json, and the points add up to 100.
              "groups": {"main": 100},
              // Shown with the statement, and the only answers that you type: they check the reference.
              "examples": [
                // %s
              ]
            }
            """;

    public static final String GAME_SIGNATURE = "boolean firstWins(int n)";

    private static final List<String> FAMILY_FILES = List.of(
            Family.FILE,
            Family.CODE,
            "template/statement.md.mustache",
            "template/Game.java.mustache",
            "template/solutions/reference/Solution.java.mustache",
            "template/Cases.java.mustache",
            "template/hints.md.mustache",
            "template/editorial.md.mustache");

    private Scaffold() {}

    /** Returns the reference's path. For a problem on standard input and output, pass {@link Signature#PROGRAM}. */
    public static Path write(Path folder, Signature signature, Language language, boolean isGame) {
        String slug = TextFiles.name(folder);
        NewFolder.requireSlug(slug);
        boolean program = signature.equals(Signature.PROGRAM);
        String title = titleOf(slug);
        Case example = example(signature);
        Problem shape = Problem.bare(signature, List.of(), program ? Problem.TextForm.STANDARD : Problem.TextForm.NONE);
        String reference = "solutions/reference/" + language.id().starterFile();
        Map<String, String> files = new HashMap<>(Map.of(
                ProblemFile.NAME,
                DESCRIPTION.formatted(
                        ProblemFile.FORMAT_VERSION,
                        title,
                        program ? "\"textForm\": \"standard\"" : "\"signature\": \"" + signature + "\"",
                        secretSeed(),
                        Stream.of(LanguageId.values())
                                .map(id -> JsonText.of(id) + ": " + ProblemFile.usualMillis(id))
                                .collect(joining(", ", "{", "}")),
                        program ? "\"caseSensitive\": false" : "\"anyOrder\": true",
                        CaseFiles.line(signature, example)),
                "statement.md",
                "Describe the task here, in Markdown. The bounds and examples are shown from problem.json.\n",
                "inputs/main.json",
                "[\n// One input a line. The reference gives the answers.\n// "
                        + CaseFiles.input(signature, example.arguments()) + ",\n]\n",
                reference,
                language.starter(shape)));
        if (isGame) {
            files.put("Game.java", rules(signature));
        }
        NewFolder.write(folder, files);
        return folder.resolve(reference);
    }

    private static String titleOf(String slug) {
        return Arrays.stream(slug.split("-"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(joining(" "));
    }

    /** A game that can be played as it is, on the first parameter if that is a number. */
    private static String rules(Signature signature) {
        if (signature.isClass() || signature.equals(Signature.PROGRAM)) {
            throw new Refusal("A game's problem is one method. Give a --signature such as '" + GAME_SIGNATURE + "'.");
        }
        String stones = signature.parameters().stream()
                .findFirst()
                .filter(first -> first.type().isInteger())
                .map(first -> "(int) " + first.name())
                .orElse("0");
        String answer = switch (signature.returns().kind()) {
            case BOOLEAN -> "lead > 0";
            case STRING -> "lead > 0 ? \"First\" : \"Second\"";
            default -> "lead";
        };
        String parameters = signature.parameters().stream()
                .map(parameter -> parameter.type() + " " + parameter.name())
                .collect(joining(", "));
        return Resources.text(Scaffold.class, "scaffold/Game.java.txt").formatted(parameters, stones, answer);
    }

    /** A small family that works as it is. Returns the paths of its files. */
    public static List<String> writeFamily(Path folder) {
        NewFolder.requireSlug(TextFiles.name(folder));
        Map<String, String> files = new LinkedHashMap<>();
        FAMILY_FILES.forEach(name -> files.put(
                name,
                Resources.text(Scaffold.class, "scaffold/family/" + name)
                        .replace("@TITLE@", titleOf(TextFiles.name(folder)))));
        NewFolder.write(folder, files);
        return FAMILY_FILES;
    }

    /** Small enough for a number in JavaScript. */
    static long secretSeed() {
        return new SecureRandom().nextLong(1L << 53);
    }

    /** Shows the notation, and means nothing. */
    public static Case example(Signature signature) {
        if (!signature.isClass()) {
            return new Case(Group.SAMPLE, 1, arguments(signature), example(signature.answerType()));
        }
        List<Signature> members = signature.members();
        Value calls = Value.of(members.stream().map(Signature::name).toList());
        Value arguments = Value.of(members.stream().map(Scaffold::arguments).toList());
        Value answers = Value.of(
                members.stream().map(member -> example(member.returns())).toList());
        return new Case(Group.SAMPLE, 1, List.of(calls, arguments), answers);
    }

    private static List<Value> arguments(Signature method) {
        return method.parameters().stream()
                .map(parameter -> example(parameter.type()))
                .toList();
    }

    private static Value example(ValueType type) {
        return switch (type.kind()) {
            case INT, LONG -> new Value.Int(1);
            case DOUBLE -> new Value.Real(0.5);
            case BOOLEAN -> new Value.Bool(true);
            case CHAR, STRING -> new Value.Text("a");
            case ARRAY, LIST, LIST_NODE -> Value.list(example(type.element()), example(type.element()));
            case RANDOM_NODE -> Value.list(List.of(7, 1), Value.list(8, Value.NULL));
            case TREE_NODE, NARY_NODE -> Value.list(1, Value.NULL, 2);
            case GRAPH_NODE -> Value.list(List.of(2), List.of(1));
            case VOID, ANY -> Value.NULL;
        };
    }
}
