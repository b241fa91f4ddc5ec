package judge.library.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import judge.Fixtures;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.Resources;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.java.JavaLanguage;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.TypedValues;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdditionsTest {
    private static final Path FOLDER = Fixtures.ROOT.resolve("grader/src/main/resources/judge/library/facts");

    @TempDir
    Path folder;

    @Test
    void eachKnownProblemHasItsRulesUnderstoodOrSaysWhyNot() {
        List<Facts> known = TextFiles.read(FOLDER.resolve("known.jsonl"))
                .lines()
                .map(line -> Facts.read(Json.parse(line, "")))
                .toList();
        assertThat(known.stream()
                        .filter(facts -> facts.answers() != Facts.Answers.SEVERAL)
                        .filter(facts -> facts.doubts().isEmpty()
                                || Additions.keys()
                                        .contains(facts.number() + " "
                                                + Signature.parse(facts.signature())
                                                        .name()))
                        .filter(facts -> !Judging.of(facts, List.of()).doubts().isEmpty()))
                .hasSizeLessThan(known.size() / 50);
    }

    /** They are what a suite alone once got wrong. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"70|climbStairs|0", "134|canCompleteCircuit|[1,1], [1,1]", "105|buildTree|[1,2,3], [3,1,2]"})
    void anInputThatBreaksAProblemsRulesIsRefused(int number, String method, String input) {
        Problem problem = described(KnownFacts.of(number, method).orElseThrow());
        try (ProblemCode code = Fixtures.JUDGE.code(problem)) {
            assertThatThrownBy(() -> code.arguments(input)).hasMessageContaining("outside the bounds");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "450|deleteNode|[5,3,6,2,4], 3|[5,4,6,2]|[5,2,6,null,4]|[5,2,6,4]",
                "1030|allCellsDistOrder|2, 2, 0, 0|[[0,0],[0,1],[1,0],[1,1]]|[[0,0],[1,0],[0,1],[1,1]]|[[0,0],[1,1],[0,1],[1,0]]",
                "108|sortedArrayToBST|[1,2,3,4]|[3,2,4,1]|[2,1,3,null,null,null,4]|[1,null,3,2,4]"
            })
    void aCheckerTakesAnotherRightAnswerAndNoWrongOne(
            int number, String method, String input, String stored, String right, String wrong) {
        Problem problem = described(KnownFacts.of(number, method).orElseThrow());
        Function<String, Value> answer = text ->
                TypedValues.read(Json.parse(text, ""), problem.signature().answerType());
        Case one = new Case("main", 1, InputText.parse(problem, input), answer.apply(stored));
        try (Trial trial =
                Fixtures.JUDGE.open(problem, Fixtures.source(LanguageId.JAVA, "class Solution {}"), "", Author.OWNER)) {
            assertThat(Stream.of(right, wrong)
                            .map(text -> trial.check(one, Outcome.returned(answer.apply(text), Outcome.Usage.NONE))
                                    .verdict()))
                    .containsExactly(Verdict.AC, Verdict.WA);
        }
    }

    @Test
    void eachFolderOfCodeHasAnEntryAndCompiles() {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", folder.toString(), "-cp", System.getProperty("java.class.path")));
        List<String> numbers = TextFiles.list(FOLDER.resolve("additions")).stream()
                .map(TextFiles::name)
                .filter(name -> name.matches("\\d+"))
                .toList();
        for (String number : numbers) {
            String method = Additions.keys().stream()
                    .filter(key -> key.startsWith(number + " "))
                    .findFirst()
                    .orElseThrow()
                    .substring(number.length() + 1);
            String head = "package p" + number
                    + "; import java.util.*; import java.util.function.*; import java.util.stream.*; import judge.kit.*;";
            new Additions(Integer.parseInt(number), method).code().forEach((name, code) -> {
                String nodes = code.contains("TreeNode") ? Resources.text(JavaLanguage.class, "TreeNode.java.txt") : "";
                TextFiles.write(folder.resolve(number).resolve(name), head + code + nodes);
                if (name.endsWith(".java")) {
                    arguments.add(folder.resolve(number).resolve(name).toString());
                }
            });
        }
        var errors = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new)))
                .as(errors::toString)
                .isZero();
    }

    @Test
    void anotherProblemWithTheSameNumberGetsNothing() {
        assertThat(KnownFacts.of(1, "somethingElse")).isEmpty();
        assertThat(new Additions(1, "somethingElse").code()).isEmpty();
    }

    private Problem described(Facts facts) {
        Judging judging = Judging.of(facts, List.of());
        assertThat(judging.doubts()).isEmpty();
        Map<String, Object> keys = JsonText.object("title", "T", "groups", Map.of("main", 100));
        keys.putAll(judging.keys());
        TextFiles.write(folder.resolve(ProblemFile.NAME), ProblemFile.format(keys));
        judging.code().forEach((name, text) -> TextFiles.write(folder.resolve(name), text));
        return ProblemFile.load(folder);
    }
}
