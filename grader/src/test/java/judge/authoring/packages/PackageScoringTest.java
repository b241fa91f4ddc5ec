package judge.authoring.packages;

import static judge.authoring.packages.InventedPackage.NEW;
import static judge.authoring.packages.InventedPackage.result;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A solution gets the score that the package's format gives it. */
class PackageScoringTest {
    private static final String SCORED = NEW + "type: scoring";

    /** Accepts any output, and writes the file that its arguments name with the output as its text. */
    private static final String SCORING_VALIDATOR = """
            import java.nio.file.*;
            public class V { public static void main(String[] a) throws Exception {
                // Such as score.txt.
                Files.writeString(Path.of(a[2] + a[3]), new java.util.Scanner(System.in).next());
                System.exit(42);
            } }""";

    @TempDir
    Path folder;

    private InventedPackage twoGroups(String settings, String file, String first, String second) {
        return new InventedPackage(folder, settings)
                .cases("sample", 9, 9)
                .cases("secret/a", 1, 1)
                .cases("secret/b", 2, 4)
                .with("data/secret/a/" + file, first)
                .with("data/secret/b/" + file, second);
    }

    @Test
    void foldersWithoutAFileOfTheirOwnAreNoGroups() {
        Problem problem = new InventedPackage(folder, SCORED)
                .cases("secret/many", 1, 9)
                .cases("secret/few", 10, 10)
                .imported();
        assertThat(result(problem, "n == 10 ? 0 : n")).isEqualTo("WA 90/100");
    }

    @Test
    void aSumGoesOnPastAFailureAndHasDecimals() {
        Problem problem =
                new InventedPackage(folder, SCORED).cases("secret", 1, 120).imported();
        assertThat(result(problem, "n == 50 ? 0 : n")).isEqualTo("WA 99.17/100");
    }

    @Test
    void aFailedSampleLeavesNoPointsWhereThePackagePassesOrFails() {
        Problem problem = new InventedPackage(folder, NEW)
                .cases("sample", 1, 1)
                .cases("secret", 2, 3)
                .imported();
        assertThat(result(problem, "n == 1 ? 0 : n")).isEqualTo("WA 0/100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                          | max_score: 30 | max_score: 70                               | 3 | WA 30/100
            {}                          | max_score: 30 | {max_score: 70, score_aggregation: sum}     | 3 | WA 76.67/100
            {}                          | max_score: 30 | {max_score: 70, score_aggregation: min}     | 3 | WA 30/100
            max_score: 20               | max_score: 5  | max_score: 15                               | 3 | WA 5/20
            {}                          | max_score: 30 | {max_score: 70, require_pass: secret/a}     | 1 | WA 0/100
            {}                          | max_score: 30 | {max_score: 70, require_pass: sample}       | 9 | WA 30/100
            {}                          | max_score: 30 | max_score: 70                               | 9 | WA 100/100
            require_pass: sample        | max_score: 30 | max_score: 70                               | 9 | WA 0/100
            score_aggregation: min      | max_score: 30 | max_score: 70                               | 0 | AC 30/30
            score_aggregation: pass-fail| max_score: 30 | max_score: 70                               | 3 | WA 0/100
            """)
    void byTheFormatOf2025(String secret, String first, String second, int failing, String result) {
        Problem problem = twoGroups(SCORED, "test_group.yaml", first, second)
                .with("data/secret/test_group.yaml", secret)
                .imported();
        assertThat(result(problem, "n == " + failing + " ? 0 : n")).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            continue | ignore_sample | continue | accept_if_any_accepted | break    | min | 3 | WA 40/100
            continue | ignore_sample | continue | accept_if_any_accepted | break    | min | 9 | WA 100/100
            break    | ignore_sample | continue | accept_if_any_accepted | break    | min | 9 | WA 0/100
            break    | sum           | continue | accept_if_any_accepted | break    | min | 3 | WA 40/100
            continue | sum           | continue | accept_if_any_accepted | break    | min | 9 | WA 0/100
            continue | ignore_sample | break    | accept_if_any_accepted | break    | min | 1 | WA 0/100
            continue | ignore_sample | continue | sum                    | break    | min | 3 | WA 0/100
            continue | always_accept | continue | sum                    | break    | sum | 3 | WA 100/220
            continue | always_accept | continue | sum                    | continue | sum | 3 | WA 160/220
            continue | always_accept | continue | sum                    | continue | avg | 3 | WA 80/100
            continue | always_accept | continue | sum                    | continue | max | 2 | WA 100/100
            continue | always_accept | continue | avg                    | break    | min | 3 | WA 20/50
            continue | always_accept | continue | min                    | break    | min | 0 | AC 40/40
            """)
    void byTheLegacyDefaultGrader(
            String topRejects,
            String top,
            String secretRejects,
            String secret,
            String rejects,
            String flags,
            int failing,
            String result) {
        String keys = "on_reject: %s\ngrader_flags: %s\n";
        Problem problem = twoGroups(
                        "type: scoring",
                        "testdata.yaml",
                        "accept_score: 40\ngrader_flags: min",
                        "accept_score: 60\n" + keys.formatted(rejects, flags))
                .with("data/testdata.yaml", keys.formatted(topRejects, top))
                .with("data/sample/testdata.yaml", "accept_score: 0\ngrader_flags: first_error")
                .with("data/secret/testdata.yaml", keys.formatted(secretRejects, secret))
                .imported();
        assertThat(result(problem, "n == " + failing + " ? 0 : n")).isEqualTo(result);
    }

    @Test
    void legacySamplesEarnPointsUnlessThePackageSaysOtherwise() {
        Problem problem = new InventedPackage(folder, "type: scoring")
                .cases("sample", 1, 1)
                .cases("secret", 2, 4)
                .with("data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept")
                .imported();
        assertThat(result(problem, "n == 3 ? 0 : n")).isEqualTo("WA 3/4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            score_multiplier.txt | sum       | n / 4.0 | AC 37.5/100
            score_multiplier.txt | min       | n / 4.0 | AC 25/100
            score.txt            | sum       | n * 2.5 | AC 7.5/100
            score.txt            | pass-fail | 1       | AC 100/100
            score_multiplier.txt | sum       | 2       | JE 0/100
            score.txt            | sum       | n == 1 ? 51 : 0 | JE 0/100
            score.txt            | sum       | "many"  | JE 0/100
            """)
    void aValidatorsScoreCounts(String file, String aggregation, String printed, String result) {
        Problem problem = new InventedPackage(folder, SCORED)
                .cases("secret", 1, 2)
                .with(
                        "data/secret/test_group.yaml",
                        "score_aggregation: " + aggregation + "\noutput_validator_args: [" + file + "]")
                .with("output_validator/V.java", SCORING_VALIDATOR)
                .imported();
        assertThat(result(problem, printed)).isEqualTo(result);
    }

    @Test
    void aLegacyValidatorsScoreIsBoundedByItsGroupsRange() {
        Problem problem = new InventedPackage(
                        folder, "type: scoring\nvalidation: custom score\nvalidator_flags: score.txt")
                .cases("secret", 1, 2)
                .with("data/secret/testdata.yaml", "range: 0 50\ngrader_flags: avg")
                .with("output_validators/V.java", SCORING_VALIDATOR)
                .imported();
        assertThat(result(problem, "10 * n")).isEqualTo("AC 15/50");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{}|no range from 0", "{range: 0 100, grader_flags: ignore_sample}|no ranges of their own"})
    void aLegacyValidatorsScoresNeedABoundForEachGroup(String top, String reason) {
        twoGroups("type: scoring\nvalidation: custom score", "testdata.yaml", "{}", "{}")
                .with("data/testdata.yaml", top)
                .with("output_validators/V.java", SCORING_VALIDATOR)
                .isRefused(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-09 | data/secret/b/test_group.yaml   | {}                          | no max_score
            2025-09 | data/secret/b/test_group.yaml   | max_score: 71               | add up to 101
            2025-09 | data/secret/b/c/test_group.yaml | {}                          | inside a group
            2025-09 | data/secret/a/test_group.yaml   | {max_score: 1, require_pass: secret/b} | no earlier group
            2025-09 | data/secret/5.in                | 5                           | both groups and cases
            legacy  | data/testdata.yaml              | grading: custom             | own grader
            legacy  | data/testdata.yaml              | reject_score: 1             | a case that fails
            legacy  | data/secret/testdata.yaml       | grader_flags: max           | the max of groups
            legacy  | problem.yaml                    | {type: scoring, grading: {objective: min}} | lowest score
            """)
    void scoringThatCannotBeHonouredIsRefused(String version, String file, String text, String reason) {
        twoGroups(
                        "type: scoring\nproblem_format_version: " + version,
                        "test_group.yaml",
                        "max_score: 30",
                        "max_score: 70")
                .with(file, text)
                .isRefused(reason);
    }
}
