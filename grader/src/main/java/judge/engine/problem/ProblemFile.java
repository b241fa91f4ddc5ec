package judge.engine.problem;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.Comparison;
import judge.engine.model.Group;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.OutputRules;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Shapes;
import judge.engine.model.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Reads {@code problem.json}. */
public final class ProblemFile {
    public static final String NAME = "problem.json";
    /** Version 2 added what packages need, and version 3 what the library does: rules, formulas and ways of calling. */
    public static final int FORMAT_VERSION = 3;

    /** What holds of any suite that does not say otherwise. */
    public static final String SUITE_ALONE =
            "its cases are a suite's own tests, which may lack large inputs and may break the problem's constraints";

    private static final int UNORDERED_PLACE = 1_000_000;
    private static final int DEFAULT_MEGABYTES = 256;

    private ProblemFile() {}

    public static Problem load(Path folder) {
        if (Family.isIn(folder)) {
            return Family.load(folder).outline();
        }
        CaseFolder.finish(folder);
        return read(folder, Json.read(folder.resolve(NAME)), null);
    }

    /** {@code collection} is in place of the one that the description states, unless it is null. */
    static Problem read(Path folder, Json description, @Nullable String collection) {
        Json root = description.ofFormat(FORMAT_VERSION);
        root.withKeys(
                "formatVersion",
                "title",
                "difficulty",
                "order",
                "sources",
                "aliases",
                "signature",
                "otherMethodNames",
                "textForm",
                "bounds",
                "limits",
                "comparison",
                "groups",
                "examples",
                "samplesOnly",
                "generate",
                "seed",
                "tags",
                "collection",
                "private",
                "imported",
                "twins",
                "constants",
                "languages",
                "shownExamples",
                "costliestCases",
                "rules",
                "completeBounds",
                "rating",
                "unchecked");
        if (root.has("constants")) {
            Constants.read(root.get("constants"));
        }
        Problem.TextForm form = !root.has("textForm")
                ? Problem.TextForm.NONE
                : root.get("textForm").oneOf("counted-lines", "standard").equals("standard")
                        ? Problem.TextForm.STANDARD
                        : Problem.TextForm.COUNTED_LINES;
        Signature signature = signature(root, form);
        List<Case> examples = examples(root, "examples", signature);
        Comparison comparison = comparison(root, signature);
        if (comparison.byChecker() && CheckerFiles.in(folder).isEmpty()) {
            throw root.get("comparison")
                    .fault(
                            "a checker is asked for, but the folder has no Checker.java, checker.py, checker.cpp or validator/. Write one, as docs/teacher/problem-format.md shows");
        }
        List<Group> groups = root.flag("samplesOnly", false)
                ? List.of(new Group(Group.SAMPLE, 0))
                : GroupKeys.read(root.get("groups"));
        Shapes shapes = ShapeKeys.read(root, signature, groups);
        return new Problem(
                TextFiles.name(folder),
                folder,
                listing(root, collection != null ? collection : collection(root)),
                signature,
                methodNames(root, signature),
                form,
                ShapeKeys.widest(signature, shapes),
                limits(root),
                comparison,
                groups,
                examples,
                root.has("shownExamples") ? examples(root, "shownExamples", signature) : examples,
                shapes,
                Restrictions.read(root, form == Problem.TextForm.STANDARD));
    }

    private static List<Case> examples(Json root, String key, Signature signature) {
        List<Case> examples = new ArrayList<>();
        for (Json example : root.items(key)) {
            examples.add(CaseFiles.parse(example, Group.SAMPLE, examples.size() + 1, signature));
        }
        return examples;
    }

    private static String collection(Json root) {
        return root.has("collection") ? root.get("collection").text() : Problem.Listing.OWN;
    }

    private static Problem.Listing listing(Json root, String collection) {
        List<Problem.Origin> origins = new ArrayList<>();
        for (Json source : root.items("sources")) {
            Json id = source.withKeys("site", "id").get("id");
            origins.add(new Problem.Origin(
                    source.get("site").text(), id.isText() ? id.text() : Long.toString(id.integer(0, Long.MAX_VALUE))));
        }
        List<String> aliases = root.texts("aliases");
        List<String> tags = root.texts("tags");
        List<String> twins = root.texts("twins");

        boolean imported = root.flag(
                "imported",
                collection.equals(Problem.Listing.SUITES)
                        || collection.equals(Problem.Listing.LEETCODE)
                        || isUnmarkedPackage(root));
        return new Problem.Listing(
                root.get("title").text(),
                root.has("difficulty") ? root.get("difficulty").oneOf(Problem.Listing.DIFFICULTIES) : "medium",
                root.has("order") ? (int) root.get("order").integer(0, UNORDERED_PLACE) : UNORDERED_PLACE,
                origins,
                aliases,
                tags,
                collection,
                root.flag("private", false)
                        ? Problem.Audience.PRIVATE
                        : root.has("private") || imported ? Problem.Audience.PUBLIC : Problem.Audience.UNSTATED,
                twins,
                imported,
                root.has("rating") ? (int) root.get("rating").integer(0, 10_000) : 0,
                root.has("unchecked") || !collection.equals(Problem.Listing.SUITES)
                        ? root.texts("unchecked")
                        : List.of(SUITE_ALONE));
    }

    /** Imports once left no mark. Theirs are the only descriptions that the judge wrote with tags and no difficulty. */
    private static boolean isUnmarkedPackage(Json root) {
        return !root.has("signature")
                && root.has("tags")
                && root.has("comparison")
                && !root.has("difficulty")
                && !root.has("seed");
    }

    private static Signature signature(Json root, Problem.TextForm form) {
        if (form == Problem.TextForm.STANDARD) {
            if (root.has("signature")) {
                throw root.get("signature")
                        .fault("a problem on standard input and output has no signature. Remove it, or \"textForm\"");
            }
            return Signature.PROGRAM;
        }
        Json declaration = root.get("signature");
        String text = declaration.text();
        Signature signature;
        try {
            signature = Signature.parse(text);
        } catch (Refusal e) {
            throw declaration.fault(e.getMessage());
        }
        if (form == Problem.TextForm.COUNTED_LINES) {
            boolean fits =
                    signature.returns().isInteger() || signature.returns().kind() == ValueType.Kind.STRING;
            for (Signature.Parameter parameter : signature.parameters()) {
                fits &= parameter.type().isInteger();
            }
            if (!fits) {
                throw root.get("textForm")
                        .fault("counted-lines needs integer parameters and an integer or String result");
            }
        }
        return signature;
    }

    private static List<String> methodNames(Json root, Signature signature) {
        Set<String> names = new LinkedHashSet<>(List.of(signature.name()));
        for (Json other : root.items("otherMethodNames")) {
            if (!Signature.isIdentifier(other.text())) {
                throw other.expected("a method's name");
            }
            names.add(other.text());
        }
        for (String name : List.copyOf(names)) {
            names.add(Spelling.snakeCase(name));
        }
        return List.copyOf(names);
    }

    private static Map<LanguageId, Limits> limits(Json root) {
        Map<String, Json> stated = root.has("limits")
                ? root.get("limits")
                        .withKeys("timeMillis", "memoryMegabytes", "outputMegabytes", "sourceKilobytes")
                        .members()
                : Map.of();
        Json memory = stated.get("memoryMegabytes");
        Json time = stated.get("timeMillis");
        Map<LanguageId, Limits> limits = new EnumMap<>(LanguageId.class);
        for (LanguageId language : LanguageId.values()) {
            LanguageDescriptor.Pace pace = language.descriptor().pace();
            long millis = usualMillis(language);
            if (time != null && !time.isObject()) {
                millis = time.integer(50, 600_000);
            } else if (time != null && time.withKeys(LanguageId.codes()).has(language.code())) {
                millis = time.get(language.code()).integer(50, 600_000);
            } else if (time != null && time.has(pace.peer())) {
                millis = pace.factor() * time.get(pace.peer()).integer(50, 600_000);
            }
            limits.put(
                    language, new Limits(millis, memory == null ? DEFAULT_MEGABYTES : (int) memory.integer(16, 8192)));
        }
        return limits;
    }

    /** False where right solutions differ so much on the costliest inputs that no limit would be fair to them all. */
    public static boolean wantsCostliestCases(Path folder) {
        return Json.read(folder.resolve(NAME)).flag("costliestCases", true);
    }

    /** The time limit where a problem states none. */
    public static long usualMillis(LanguageId language) {
        return 1000L * language.descriptor().pace().usualSeconds();
    }

    private static Comparison comparison(Json root, Signature signature) {
        // Two right programs rarely agree on a double's last bit.
        boolean real = signature.isClass()
                ? signature.uses(ValueType.Kind.DOUBLE)
                : signature.answerType().innermost().kind() == ValueType.Kind.DOUBLE;
        double tolerance = real ? 1e-9 : 0;
        if (!root.has("comparison")) {
            return new Comparison(0, tolerance);
        }
        Json json = root.get("comparison")
                .withKeys(
                        signature.equals(Signature.PROGRAM)
                                ? List.of("tolerance", "caseSensitive", "spaceSensitive", "checker", "arguments")
                                : List.of("tolerance", "anyOrder", "anyOrderInside", "checker"));
        if (json.has("tolerance")) {
            tolerance = json.get("tolerance").real();
            if (tolerance < 0) {
                throw json.get("tolerance").expected("a number that is not negative");
            }
        }
        int unordered = json.flag("anyOrderInside", false) ? 2 : json.flag("anyOrder", false) ? 1 : 0;
        if (unordered > 0 && !signature.answerType().isContainer()) {
            throw json.fault("only an array or a List can be in any order");
        }
        String kind = json.has("checker") && json.get("checker").isText()
                ? json.get("checker").oneOf("on-mismatch", "withheld")
                : "";
        boolean matchSuffices = kind.equals("on-mismatch");
        boolean byChecker = kind.isEmpty() ? json.flag("checker", false) : matchSuffices;
        return new Comparison(
                unordered,
                tolerance,
                json.flag("caseSensitive", true),
                json.flag("spaceSensitive", false),
                byChecker,
                matchSuffices,
                kind.equals("withheld"),
                json.has("arguments") ? arguments(json.get("arguments"), byChecker) : Map.of());
    }

    private static Map<String, List<String>> arguments(Json json, boolean forOwnValidator) {
        Map<String, List<String>> arguments = new HashMap<>();
        json.members().forEach((cases, words) -> {
            List<String> flags = words.items().stream().map(Json::text).toList();
            try {
                OutputRules.OF_PACKAGES.with(forOwnValidator ? List.of() : flags);
            } catch (Refusal e) {
                throw words.fault(e.getMessage());
            }
            arguments.put(cases, flags);
        });
        return arguments;
    }

    /** Members as the text of a {@code problem.json}: one on each line, and so is each example. */
    public static String format(Map<String, Object> members) {
        StringJoiner lines = new StringJoiner(",\n", "{\n", "\n}\n");
        members.forEach((key, value) -> lines.add("  " + JsonText.of(key) + ": "
                + (key.equals("examples") && value instanceof List<?> examples && !examples.isEmpty()
                        ? examples.stream().map(JsonText::of).collect(joining(",\n    ", "[\n    ", "\n  ]"))
                        : JsonText.of(value))));
        return lines.toString();
    }

    /** A folder's description as it is written, to be changed and formatted again. */
    public static Map<String, Object> members(Path folder) {
        return Json.read(folder.resolve(NAME)).plainMembers();
    }

    /** Says in a folder's description that its code is other people's, whatever that said. Its comments, with the credits, stay. */
    public static void markImported(Path folder) {
        String comments = TextFiles.read(folder.resolve(NAME))
                .lines()
                .filter(line -> line.strip().startsWith("//"))
                .map(line -> line + "\n")
                .collect(joining());
        Map<String, Object> members = members(folder);
        members.put("formatVersion", FORMAT_VERSION);
        members.put("imported", true);
        TextFiles.write(folder.resolve(NAME), "{\n" + comments + format(members).substring("{\n".length()));
    }

    /** A member of {@code examples}. */
    public record Example(Map<String, Value> input, Value expected) {}

    public static Example example(Signature signature, Case one) {
        return new Example(signature.byName(one.arguments()), one.expected());
    }
}
