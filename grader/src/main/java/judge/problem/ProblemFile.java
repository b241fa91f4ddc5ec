package judge.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.model.Bounds;
import judge.model.Case;
import judge.model.Comparison;
import judge.model.Group;
import judge.model.LanguageId;
import judge.model.Limits;
import judge.model.Range;
import judge.model.Refusal;
import judge.model.Signature;
import judge.model.Spelling;
import judge.model.ValueType;

/** Reads {@code problem.json}. */
public final class ProblemFile {
    public static final String NAME = "problem.json";
    public static final int FORMAT_VERSION = 1;

    private static final int UNORDERED_PLACE = 1_000_000;
    private static final int DEFAULT_MEGABYTES = 256;

    private ProblemFile() {}

    public static Problem load(Path folder) {
        Json root = Json.read(folder.resolve(NAME)).ofFormat(FORMAT_VERSION);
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
                "samplesOnly");
        Problem.TextForm form = !root.has("textForm")
                ? Problem.TextForm.NONE
                : root.get("textForm").oneOf("counted-lines", "standard").equals("standard")
                        ? Problem.TextForm.STANDARD
                        : Problem.TextForm.COUNTED_LINES;
        Signature signature = signature(root, form);
        List<Case> examples = new ArrayList<>();
        for (Json example : root.items("examples")) {
            examples.add(CaseFiles.parse(example, Group.SAMPLE, examples.size() + 1, signature));
        }
        Comparison comparison = comparison(root, signature);
        if (comparison.byChecker() && !Files.exists(folder.resolve("Checker.java"))) {
            throw root.get("comparison")
                    .fault(
                            "a checker is asked for, but the folder has no Checker.java. Write it, as docs/problem-format.md shows");
        }
        return new Problem(
                TextFiles.name(folder),
                folder,
                listing(root),
                signature,
                methodNames(root, signature),
                form,
                bounds(root, signature),
                limits(root),
                comparison,
                flag(root, "samplesOnly", false) ? List.of(new Group(Group.SAMPLE, 0)) : groups(root.get("groups")),
                examples);
    }

    private static Problem.Listing listing(Json root) {
        List<Problem.Origin> origins = new ArrayList<>();
        for (Json source : root.items("sources")) {
            Json id = source.withKeys("site", "id").get("id");
            origins.add(new Problem.Origin(
                    source.get("site").text(), id.isText() ? id.text() : Long.toString(id.integer(0, Long.MAX_VALUE))));
        }
        List<String> aliases = new ArrayList<>();
        for (Json alias : root.items("aliases")) {
            aliases.add(alias.text());
        }
        return new Problem.Listing(
                root.get("title").text(),
                root.has("difficulty") ? root.get("difficulty").oneOf("easy", "medium", "hard") : "medium",
                root.has("order") ? (int) root.get("order").integer(0, UNORDERED_PLACE) : UNORDERED_PLACE,
                origins,
                aliases);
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
            throw declaration.fault(String.valueOf(e.getMessage()));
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

    private static List<Bounds> bounds(Json root, Signature signature) {
        Map<String, Json> stated = root.has("bounds")
                ? root.get("bounds").withKeys(signature.parameterNames()).members()
                : Map.of();
        List<Bounds> bounds = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            Json json = stated.get(parameter.name());
            ValueType type = parameter.type();
            if (json != null) {
                boolean hasLength = type.isContainer() || type.isNode() || type.kind() == ValueType.Kind.STRING;
                json.withKeys(hasLength ? List.of("min", "max", "minLength", "maxLength") : List.of("min", "max"));
            }
            Range fits = type.innermost().kind() == ValueType.Kind.INT
                    ? new Range(Integer.MIN_VALUE, Integer.MAX_VALUE)
                    : Range.ANY;
            bounds.add(
                    json == null
                            ? Bounds.NONE
                            : new Bounds(
                                    range(json, "minLength", "maxLength", new Range(0, Integer.MAX_VALUE)),
                                    range(json, "min", "max", fits)));
        }
        return bounds;
    }

    private static Range range(Json json, String minKey, String maxKey, Range fits) {
        long min = json.has(minKey) ? json.get(minKey).integer(fits.min(), fits.max()) : Long.MIN_VALUE;
        return new Range(
                min,
                json.has(maxKey) ? json.get(maxKey).integer(Math.max(min, fits.min()), fits.max()) : Long.MAX_VALUE);
    }

    private static Map<LanguageId, Limits> limits(Json root) {
        Map<String, Json> stated = root.has("limits")
                ? root.get("limits").withKeys("timeMillis", "memoryMegabytes").members()
                : Map.of();
        Json memory = stated.get("memoryMegabytes");
        Json time = stated.get("timeMillis");
        Map<LanguageId, Limits> limits = new EnumMap<>(LanguageId.class);
        for (LanguageId language : LanguageId.values()) {
            long millis = usualMillis(language);
            if (time != null && !time.isObject()) {
                millis = time.integer(50, 600_000);
            } else if (time != null && time.withKeys(LanguageId.codes()).has(language.code())) {
                millis = time.get(language.code()).integer(50, 600_000);
            }
            limits.put(
                    language, new Limits(millis, memory == null ? DEFAULT_MEGABYTES : (int) memory.integer(16, 8192)));
        }
        return limits;
    }

    /** The time limit where a problem states none. */
    public static long usualMillis(LanguageId language) {
        return 1000L * language.descriptor().timeFactor();
    }

    private static Comparison comparison(Json root, Signature signature) {
        // Two right programs rarely agree on a double's last bit.
        double tolerance = signature.answerType().innermost().kind() == ValueType.Kind.DOUBLE ? 1e-9 : 0;
        if (!root.has("comparison")) {
            return new Comparison(0, tolerance, true, false, false);
        }
        Json json = root.get("comparison")
                .withKeys(
                        signature.equals(Signature.PROGRAM)
                                ? List.of("tolerance", "caseSensitive", "spaceSensitive", "checker")
                                : List.of("tolerance", "anyOrder", "anyOrderInside", "checker"));
        if (json.has("tolerance")) {
            tolerance = json.get("tolerance").real();
            if (tolerance < 0) {
                throw json.get("tolerance").expected("a number that is not negative");
            }
        }
        int unordered = flag(json, "anyOrderInside", false) ? 2 : flag(json, "anyOrder", false) ? 1 : 0;
        if (unordered > 0 && !signature.answerType().isContainer()) {
            throw json.fault("only an array or a List can be in any order");
        }
        return new Comparison(
                unordered,
                tolerance,
                flag(json, "caseSensitive", true),
                flag(json, "spaceSensitive", false),
                flag(json, "checker", false));
    }

    private static boolean flag(Json json, String key, boolean otherwise) {
        return json.has(key) ? json.get(key).bool() : otherwise;
    }

    private static List<Group> groups(Json json) {
        List<Group> groups = new ArrayList<>(List.of(new Group(Group.SAMPLE, 0)));
        int total = 0;
        for (Map.Entry<String, Json> member : json.members().entrySet()) {
            String name = member.getKey();
            if (!Signature.isIdentifier("_" + name.replace('-', '_'))) {
                throw member.getValue().fault("a group's name is made of letters, digits and dashes");
            }
            int points = (int) member.getValue().integer(0, name.equals(Group.SAMPLE) ? 0 : 100);
            if (!name.equals(Group.SAMPLE)) {
                groups.add(new Group(name, points));
            }
            total += points;
        }
        if (total != 100) {
            throw json.fault("the points must add up to 100, but add up to " + total);
        }
        return groups;
    }
}
