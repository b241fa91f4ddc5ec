package judge.marking.settings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.problem.Catalog;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.marking.findings.FeedbackLevel;

/**
 * What a class was set, and how it is marked.
 *
 * @param points what each problem is worth, by slug, in the order of {@code problems}
 * @param seed the private seed for further cases
 * @param pools each has a stand-in among {@code problems}, under its own name
 */
public record AssignmentSettings(
        String title,
        List<Problem> problems,
        Map<String, Double> points,
        Set<LanguageId> languages,
        Deadline deadline,
        OptionalLong seed,
        FeedbackLevel feedback,
        CreditRules creditRules,
        Pools pools) {
    public static final int FORMAT_VERSION = 1;

    /** Inside {@link #gamesBeside}: the families as they were when the first game was drawn. */
    public static final String KEPT_FAMILIES = "families";

    private static final String TEMPLATE = """
            {
              "formatVersion": %d,
              "title": %s,
              // What each problem is worth. The total is scaled to the gradebook column's maximum.
              "problems": %s,
              "languages": %s,

              // With "cases", a group earns by the cases that it passes beyond those that a constant answer would.
              // With "groups", it earns all its points or none.
              "credit": "cases",
              // The least that work earns which is one small change from right.
              // "nearMissPercent": 90,
              // Calls and modules whose use scores 0. Nothing is forbidden in a language that is not named here.
              // "forbid": {"java": ["java.util.Arrays.sort"], "python": ["sorted", "heapq"], "cpp": ["sort"]},

              // Times are those of the LMS's own clock, as its download shows them.
              // "due": "2031-03-04T23:59",
              // Without a late rule, late work is marked as any other. A day that has begun counts in full.
              // "late": {"percentPerDay": 10, "mostPercent": 50, "graceMinutes": 15},
              // A later time for single students, by their id in grades.csv.
              // "extensions": {"4107": "2031-03-06T23:59"},

              // Adds fresh cases to the published ones. Keep this file from the students.
              "seed": %d,%s
              // What feedback shows of a failure: "verdicts", a small "counterexample", or the failed hidden "cases" too.
              "feedback": "counterexample"
            }
            """;

    public static AssignmentSettings of(List<Problem> problems) {
        Map<String, Double> points = new LinkedHashMap<>();
        problems.forEach(problem -> points.put(problem.slug(), 100.0));
        for (Problem problem : problems) {
            if (problem.isHandout()) {
                throw new Refusal(
                        problem.folder()
                                + " is a handout, with no cases to mark on. Take it out of JUDGE_PROBLEMS, or use the problem's own folder.");
            }
        }
        if (points.size() < problems.size()) {
            throw new Refusal("A problem is named twice. Name each once.");
        }
        return new AssignmentSettings(
                problems.stream().map(problem -> problem.listing().title()).collect(joining(", ")),
                problems,
                points,
                EnumSet.allOf(LanguageId.class),
                Deadline.NONE,
                OptionalLong.empty(),
                FeedbackLevel.COUNTEREXAMPLE,
                CreditRules.PLAIN,
                Pools.NONE);
    }

    /** Small enough for a number in JavaScript. */
    public static long newSeed() {
        return new SecureRandom().nextLong() >>> 12;
    }

    /** The text of a new assignment file. */
    public static String template(List<Problem> problems, long seed) {
        AssignmentSettings plain = of(problems);
        String worths = problems.stream()
                .map(problem -> JsonText.of(problem.slug()) + ": 100")
                .collect(joining(", ", "{", "}"));
        String languages = LanguageId.codes().stream().map(JsonText::of).collect(joining(", ", "[", "]"));
        String families = plain.families().isEmpty()
                ? ""
                : "\n  // Each student's game follows from the seed and this version of its family. Change neither once it is handed out.\n  \"families\": "
                        + JsonText.of(plain.familyVersions()) + ",";
        return TEMPLATE.formatted(FORMAT_VERSION, JsonText.of(plain.title()), worths, languages, seed, families);
    }

    public static AssignmentSettings read(Path file, Catalog catalog) {
        Catalog kept = new Catalog(List.of(gamesBeside(file).resolve(KEPT_FAMILIES)));
        Json document = Json.read(file);
        if (document.isObject() && document.has("pools")) {
            throw document.get("pools")
                    .fault(
                            "only a server knows which problem of a pool a student was given. Set this file in the web app");
        }
        return read(document, name -> kept.family(name).map(Family::outline).orElseGet(() -> catalog.settable(name)));
    }

    /** Where the students' own games are kept: {@code week3.games} for {@code week3.json}. */
    public static Path gamesBeside(Path file) {
        return file.resolveSibling(TextFiles.name(file).replaceFirst("(?i)\\.json$", "") + ".games");
    }

    /** The outlines of those problems of which each student has a game of their own. */
    public List<Problem> families() {
        return problems.stream().filter(problem -> problem.listing().isFamily()).toList();
    }

    public Map<String, String> familyVersions() {
        Map<String, String> versions = new TreeMap<>();
        families()
                .forEach(outline ->
                        versions.put(outline.slug(), Family.of(outline).version()));
        return versions;
    }

    private void requireVersions(Json stated) {
        familyVersions().forEach((name, version) -> {
            if (stated.has(name) && !stated.get(name).text().equals(version)) {
                throw stated.get(name)
                        .fault(
                                "this judge has version " + version
                                        + " of that family, whose games may be others. If games were handed out, put the assignment's"
                                        + " folder of games back beside this file, or use the family as it was. If none was, write that version here");
            }
        });
    }

    /** The rules for handing in are checked too, though only a server applies them. */
    public static AssignmentSettings read(Json document, Function<String, Problem> find) {
        Json root = document.ofFormat(FORMAT_VERSION)
                .withKeys(
                        "formatVersion",
                        "title",
                        "problems",
                        "languages",
                        "due",
                        "late",
                        "extensions",
                        "seed",
                        "feedback",
                        "credit",
                        "nearMissPercent",
                        "forbid",
                        "timeZone",
                        "opens",
                        "closes",
                        "attempts",
                        "feedbackBefore",
                        "handIn",
                        "category",
                        "exam",
                        "pools",
                        "families");
        HandInRules.read(root);
        Pools pools = Pools.read(root, find);
        List<Problem> problems = new ArrayList<>();
        Map<String, Double> points = new LinkedHashMap<>();
        root.get("problems").members().forEach((name, worth) -> {
            if (worth.real() <= 0 || worth.real() > 1e6) {
                throw worth.expected("points above 0");
            }
            try {
                problems.add(pools.has(name) ? pools.of(name).get(0).renamed(name, name) : find.apply(name));
            } catch (Refusal unknown) {
                throw worth.fault(unknown.getMessage());
            }
            points.put(problems.get(problems.size() - 1).slug(), worth.real());
        });
        if (problems.isEmpty()) {
            throw root.get("problems").fault("name at least one problem");
        }
        AssignmentSettings plain = of(problems);
        if (!pools.byName().isEmpty()) {
            // That refuses a problem which a student could get twice.
            of(pools.spread(problems));
        }
        if (root.has("families")) {
            plain.requireVersions(root.get("families"));
        }
        return new AssignmentSettings(
                root.has("title") ? root.get("title").text() : root.has("exam") ? "Exam" : plain.title(),
                problems,
                points,
                languagesIn(root),
                Deadline.read(root),
                root.has("seed")
                        ? OptionalLong.of(root.get("seed").integer(Long.MIN_VALUE, Long.MAX_VALUE))
                        : OptionalLong.empty(),
                feedbackIn(root),
                CreditRules.read(root),
                pools);
    }

    private static Set<LanguageId> languagesIn(Json root) {
        Set<LanguageId> languages = root.items("languages").stream()
                .map(name -> LanguageId.named(name.oneOf(LanguageId.codes().toArray(String[]::new)))
                        .orElseThrow())
                .collect(Collectors.toSet());
        if (!languages.isEmpty()) {
            return languages;
        }
        // A rule must not be escaped in a language that its author never thought of.
        Set<LanguageId> ruled = CreditRules.read(root).forbidden().keySet();
        Set<LanguageId> taken = EnumSet.allOf(LanguageId.class);
        taken.removeIf(language ->
                !ruled.isEmpty() && !ruled.contains(language) && !language.is(LanguageDescriptor.Trait.BASIC));
        return taken;
    }

    private static FeedbackLevel feedbackIn(Json root) {
        return root.has("feedback")
                ? FeedbackLevel.valueOf(root.get("feedback")
                        .oneOf("verdicts", "counterexample", "cases")
                        .toUpperCase(Locale.ROOT))
                : FeedbackLevel.COUNTEREXAMPLE;
    }

    /** The keys whose meaning differs between two assignment files. To spell out a default, as the form does, is no change. */
    public static List<String> changedKeys(Json old, Json file) {
        Map<String, Object> before = meanings(old);
        Map<String, Object> after = meanings(file);
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(before.get(key), after.get(key)))
                .toList();
    }

    private static Map<String, Object> meanings(Json root) {
        Map<String, Object> meanings = root.plainMembers();
        // They follow from the problems.
        meanings.remove("families");
        meanings.put("languages", languagesIn(root));
        meanings.put("feedback", feedbackIn(root));
        meanings.put("credit", CreditRules.read(root).credit());
        meanings.put("handIn", HandInRules.read(root).viaLms());
        return meanings;
    }

    public AssignmentSettings withCredit(CreditRules.Credit credit) {
        return new AssignmentSettings(
                title, problems, points, languages, deadline, seed, feedback, creditRules.withCredit(credit), pools);
    }

    /** For a student who has so many late days left. */
    public AssignmentSettings withFreeDays(long days) {
        return new AssignmentSettings(
                title, problems, points, languages, deadline.withFreeDays(days), seed, feedback, creditRules, pools);
    }

    /** The same rules on other copies of its problems. */
    public AssignmentSettings withProblems(UnaryOperator<Problem> copy) {
        return new AssignmentSettings(
                title,
                problems.stream()
                        .map(one -> pools.has(one.slug()) ? one : copy.apply(one))
                        .toList(),
                points,
                languages,
                deadline,
                seed,
                feedback,
                creditRules,
                pools);
    }

    /** Every problem that a student could meet. */
    public List<Problem> candidates() {
        return pools.spread(problems);
    }

    public Optional<Problem> problem(String slug) {
        return problems.stream().filter(problem -> problem.slug().equals(slug)).findFirst();
    }

    public double worth(String slug) {
        return requireNonNull(points.get(slug));
    }

    public double maxScore() {
        return points.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
