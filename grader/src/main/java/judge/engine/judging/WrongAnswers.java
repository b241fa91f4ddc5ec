package judge.engine.judging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.language.ProblemSources;
import judge.engine.model.Case;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;

/**
 * What one of a problem's known wrong solutions answers, as {@code mistakes.json} keeps it, so that naming a mistake
 * needs no run of them.
 *
 * @param solution its file in {@code solutions/wrong-answer}
 * @param byGroup a word for each case that was run: a dot if it passed, and else a digest of its answer
 */
public record WrongAnswers(String solution, Map<String, List<String>> byGroup) {
    public static final String FILE = "mistakes.json";
    public static final String RIGHT = ".";

    private static final int FORMAT_VERSION = 1;

    /** So that the file does not depend on the machine's speed. */
    private static final int TIME_FACTOR = 4;

    /** Runs the wrong solutions that can run here, and writes the file if there are any. */
    public static void build(Judge judge, Problem problem, List<Case> cases) {
        StringJoiner lines = new StringJoiner(",\n").setEmptyValue("");
        for (Solutions.Filed filed : Solutions.of(problem)) {
            if (filed.shelf() == Solutions.Shelf.WRONG_ANSWER
                    && judge.objectionToCodeOf(problem, filed.language()).isEmpty()
                    && judge.isInstalled(filed.language())) {
                Problem roomy = problem.withLimits(
                        filed.language(), problem.limits(filed.language()).scaled(TIME_FACTOR));
                Map<String, String> words = new LinkedHashMap<>();
                try (Trial trial = judge.open(roomy, ProblemSources.of(filed), "", Author.PROBLEM)) {
                    trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN, result -> {})
                            .cases()
                            .forEach(result -> words.merge(
                                    result.testCase().group(), word(result), (before, next) -> before + " " + next));
                }
                lines.add(JsonText.of(TextFiles.name(filed.file())) + ": " + JsonText.of(words));
            }
        }
        if (lines.length() > 0 || problem.has(FILE)) {
            TextFiles.write(
                    problem.folder().resolve(FILE),
                    "{\"formatVersion\": " + FORMAT_VERSION + ", \"answers\": {\n" + lines + "\n}}\n");
        }
    }

    public static List<WrongAnswers> of(Problem problem) {
        List<WrongAnswers> all = new ArrayList<>();
        if (problem.has(FILE)) {
            Json root = Json.read(problem.folder().resolve(FILE)).ofFormat(FORMAT_VERSION);
            root.get("answers").members().forEach((solution, groups) -> {
                Map<String, List<String>> byGroup = new HashMap<>();
                groups.members()
                        .forEach((group, words) ->
                                byGroup.put(group, List.of(words.text().split(" "))));
                all.add(new WrongAnswers(solution, byGroup));
            });
        }
        return all;
    }

    public static String word(CaseResult result) {
        if (result.passed()) {
            return RIGHT;
        }
        return result.outcome().hasAnswer()
                ? "%04x"
                        .formatted(Math.floorMod(
                                result.outcome().answer().notation().hashCode(), 0xfff1))
                : "-";
    }

    /** Empty for a case that it was not run on. */
    public Optional<String> on(Case one) {
        List<String> words = byGroup.getOrDefault(one.group(), List.of());
        return one.index() <= words.size() ? Optional.of(words.get(one.index() - 1)) : Optional.empty();
    }
}
