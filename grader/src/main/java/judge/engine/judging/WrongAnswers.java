package judge.engine.judging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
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
import judge.engine.model.Value;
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
        List<WrongAnswers> all = new ArrayList<>();
        for (Solutions.Filed filed : Solutions.of(problem)) {
            if (filed.shelf() == Solutions.Shelf.WRONG_ANSWER
                    && judge.objectionToCodeOf(problem, filed.language()).isEmpty()
                    && judge.isInstalled(filed.language())) {
                Problem roomy = problem.withLimits(
                        filed.language(), problem.limits(filed.language()).scaled(TIME_FACTOR));
                WrongAnswers known = new WrongAnswers(TextFiles.name(filed.file()), new LinkedHashMap<>());
                try (Trial trial = judge.open(roomy, ProblemSources.of(filed), "", Author.PROBLEM)) {
                    trial.judge(cases, Trial.Extent.EACH_GROUP_TO_FIRST_OVERRUN, result -> {})
                            .cases()
                            .forEach(result -> known.add(result.testCase(), word(result)));
                }
                all.add(known);
            }
        }
        if (!all.isEmpty() || problem.has(FILE)) {
            TextFiles.write(problem.folder().resolve(FILE), format(all));
        }
    }

    /** Of a solution whose answers to the cases are known, where only the expected answer is right. */
    public static WrongAnswers given(String solution, List<Case> cases, List<Value> answers) {
        WrongAnswers known = new WrongAnswers(solution, new LinkedHashMap<>());
        for (int i = 0; i < cases.size(); i++) {
            known.add(cases.get(i), answers.get(i).equals(cases.get(i).expected()) ? RIGHT : digest(answers.get(i)));
        }
        return known;
    }

    private void add(Case one, String word) {
        byGroup.computeIfAbsent(one.group(), unused -> new ArrayList<>()).add(word);
    }

    /** The text of the file. */
    public static String format(List<WrongAnswers> all) {
        StringJoiner lines = new StringJoiner(",\n");
        for (WrongAnswers known : all) {
            Map<String, String> words = new LinkedHashMap<>();
            known.byGroup().forEach((group, inIt) -> words.put(group, String.join(" ", inIt)));
            lines.add(JsonText.of(known.solution()) + ": " + JsonText.of(words));
        }
        return "{\"formatVersion\": " + FORMAT_VERSION + ", \"answers\": {\n" + lines + "\n}}\n";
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
        return result.outcome().hasAnswer() ? digest(result.outcome().answer()) : "-";
    }

    private static String digest(Value answer) {
        return HexFormat.of()
                .toHexDigits((short) Math.floorMod(answer.notation().hashCode(), 0xfff1));
    }

    /** Empty for a case that it was not run on. */
    public Optional<String> on(Case one) {
        List<String> words = byGroup.getOrDefault(one.group(), List.of());
        return one.index() <= words.size() ? Optional.of(words.get(one.index() - 1)) : Optional.empty();
    }
}
