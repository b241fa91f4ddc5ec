package judge.marking.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.diagnosis.Fix;
import judge.engine.judging.ProblemGuess;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Folders;
import judge.marking.findings.Finding;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;
import judge.marking.similarity.Corpus;
import judge.marking.similarity.Similarity;
import judge.marking.work.Attribution;
import judge.platform.web.Html;

/**
 * What {@code report.html} shows. Its template is {@code Report.jte}.
 *
 * @param changes the marks that differ from the last run's
 * @param earlier the files of earlier years, by name, to compare with
 */
public record ClassReport(
        AssignmentSettings settings,
        String layout,
        List<Mark> marks,
        List<String> warnings,
        List<MarkChange> changes,
        Map<String, Source> earlier) {
    private static final int BINS = 10;

    public ClassReport(AssignmentSettings settings, String layout, List<Mark> marks, List<String> warnings) {
        this(settings, layout, marks, warnings, List.of(), Map.of());
    }

    /** Students whose answers are those of one known wrong solution. */
    public record KnownMistake(String problem, Mistake mistake, List<Mark> students) {}

    /** A student's answer that one small change would make right. */
    public record NearMiss(Mark student, String problem, Fix fix) {}

    /** Similar sources for one problem. */
    public record Resemblance(String problem, Corpus.Row row) {}

    /** How many marks lie in a tenth of the range, and that bar's height in percent. */
    public record Bin(String label, long count, long height) {}

    /** Students who failed in the same way. */
    public record Failure(String problem, Verdict verdict, String example, List<Mark> students) {}

    public List<Mark> needingAttention() {
        return marks.stream()
                .filter(mark -> !mark.attention().isEmpty())
                .sorted(Comparator.comparing(mark -> mark.score().isPresent()))
                .toList();
    }

    public double[] scores() {
        return marks.stream()
                .flatMapToDouble(mark -> mark.score().stream())
                .sorted()
                .toArray();
    }

    public String median() {
        double[] scores = scores();
        return scores.length == 0
                ? "none"
                : Notation.score((scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2);
    }

    public List<Bin> bins() {
        long[] counts = new long[BINS];
        Arrays.stream(scores())
                .forEach(score -> counts[Math.min(BINS - 1, (int) (BINS * score / settings.maxScore() + 1e-9))]++);
        long most = Math.max(1, Arrays.stream(counts).max().orElseThrow());
        return IntStream.range(0, BINS)
                .mapToObj(bin -> new Bin(
                        10 * bin + "–" + (bin == BINS - 1 ? 100 : 10 * bin + 9), counts[bin], 100 * counts[bin] / most))
                .toList();
    }

    /** The commonest first. */
    public List<KnownMistake> mistakes() {
        Map<List<Object>, KnownMistake> byMistake = new LinkedHashMap<>();
        for (Mark mark : marks) {
            for (Mark.Answer answer : mark.answers()) {
                Mistake mistake = answer.finding().diagnosis().mistake();
                if (mistake != null) {
                    byMistake
                            .computeIfAbsent(
                                    List.of(answer.problem(), mistake),
                                    key -> new KnownMistake(answer.problem(), mistake, new ArrayList<>()))
                            .students()
                            .add(mark);
                }
            }
        }
        return byMistake.values().stream()
                .sorted(Comparator.comparingInt(mistaken -> -mistaken.students().size()))
                .toList();
    }

    public List<NearMiss> nearMisses() {
        return marks.stream()
                .flatMap(mark -> mark.answers().stream()
                        .flatMap(answer -> Stream.ofNullable(
                                        answer.finding().diagnosis().fix())
                                .map(fix -> new NearMiss(mark, answer.problem(), fix))))
                .toList();
    }

    /** Those that are no known mistake. */
    public List<Failure> failures() {
        Map<List<Object>, Failure> byKind = new LinkedHashMap<>();
        for (Mark mark : marks) {
            for (Mark.Answer answer : mark.answers()) {
                Finding finding = answer.finding();
                if (finding.verdict() != Verdict.AC && finding.diagnosis().mistake() == null) {
                    byKind.computeIfAbsent(
                                    List.of(answer.problem(), finding.kindOfFailure()),
                                    key -> new Failure(
                                            answer.problem(), finding.verdict(), finding.cause(), new ArrayList<>()))
                            .students()
                            .add(mark);
                }
            }
        }
        return byKind.values().stream()
                .sorted(Comparator.comparingInt(failure -> -failure.students().size()))
                .limit(10)
                .toList();
    }

    /** For all the problems together, the rarest match first. */
    public List<Resemblance> resemblances() {
        List<Resemblance> all = new ArrayList<>();
        for (Problem problem : settings.problems()) {
            Map<String, Source> older = new TreeMap<>(earlier);
            older.values()
                    .removeIf(source ->
                            !ProblemGuess.declares(problem, source) && problem.textForm() == Problem.TextForm.NONE);
            new Corpus(sources(problem), older, List.of(problem))
                    .rows(Similarity.NOTABLE)
                    .forEach(row -> all.add(new Resemblance(problem.slug(), row)));
        }
        all.sort(Comparator.comparingDouble(one -> -one.row().rarity()));
        return all;
    }

    private Map<String, Source> sources(Problem problem) {
        Map<String, Source> sources = new TreeMap<>();
        // Members of a group with marks of their own have the group's one source.
        Set<Optional<Attribution>> seen = new HashSet<>();
        for (Mark mark : marks) {
            mark.answer(problem.slug())
                    .filter(answer -> mark.attribution().isEmpty() || seen.add(mark.attribution()))
                    .ifPresent(answer -> sources.put(
                            mark.name() + (mark.name().equals(mark.id()) ? "" : " (" + mark.id() + ")"),
                            answer.source()));
        }
        return sources;
    }

    /** A fragment id that holds nothing a student chose. */
    public String anchor(Mark mark) {
        return "s" + Folders.fingerprint(mark.id().getBytes(UTF_8));
    }

    /** The teacher sees everything, whatever the students are shown. */
    public String account(Finding finding) {
        return new Feedback(settings).account(finding);
    }

    String html() {
        return Html.of(out -> JteReportGenerated.render(out, null, this));
    }
}
