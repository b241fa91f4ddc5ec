package judge.marking.judging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.model.text.Digests;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.findings.FindingCache;
import judge.marking.findings.Findings;
import judge.marking.findings.InspectionOptions;
import judge.marking.settings.AssignmentSettings;

/** Judges sources for one assignment, from any number of threads, and keeps each finding so that none is made twice. */
public final class AssignmentJudge implements Findings, AutoCloseable {

    private final AssignmentSettings settings;
    private final Path kept;
    private final FileJudge fileJudge;
    private final Judge judge;

    /** By the problem's folder, since all the games of a family have one slug. */
    private final Map<Path, AssignmentCases> cases = new ConcurrentHashMap<>();

    private final FindingCache found = new FindingCache();
    private final Map<String, Object> locks = new ConcurrentHashMap<>();
    private final Set<String> faults = ConcurrentHashMap.newKeySet();
    private final AtomicInteger judged = new AtomicInteger();

    /** Where the files are judged. */
    public interface FileJudge extends AutoCloseable {
        /** How many files it can take at once. */
        int width();

        /** What a finding depends on besides the source and the cases. Refuses a language that cannot be judged. */
        String setting(Problem problem, LanguageId language);

        Finding judge(Problem problem, Source source, List<Case> cases, InspectionOptions options);

        @Override
        default void close() {}
    }

    public AssignmentJudge(Judge judge, AssignmentSettings settings, Path kept, FileJudge fileJudge) {

        this.settings = settings;
        this.kept = kept;
        this.fileJudge = fileJudge;
        this.judge = judge;
        settings.problems().stream()
                .filter(problem -> !problem.listing().isFamily())
                .forEach(this::casesOf);
    }

    /** The published cases, and those that the seed adds. */
    public static List<Case> seededCases(Judge judge, Problem problem, OptionalLong seed) {
        return AssignmentCases.withFresh(judge, problem, seed, CaseFiles.load(problem));
    }

    /** The problems to whose cases the assignment's seed adds nothing. */
    public List<Problem> unseeded() {
        return settings.problems().stream()
                .filter(problem -> settings.seed().isPresent()
                        && !problem.listing().isFamily()
                        && casesOf(problem).freshCount() == 0)
                .toList();
    }

    private AssignmentCases casesOf(Problem problem) {
        // The cases of a student's own game are as secret as any that the seed could add.
        OptionalLong seed = settings.problems().contains(problem) ? settings.seed() : OptionalLong.empty();
        return cases.computeIfAbsent(problem.folder(), folder -> new AssignmentCases(judge, problem, seed, kept));
    }

    /** How many sources were judged in this run, as opposed to remembered. */
    public int judgedCount() {
        return judged.get();
    }

    /** Why each source could not be judged that could not. */
    public Set<String> faults() {
        return Set.copyOf(faults);
    }

    /** Whatever goes wrong becomes this source's JE, and stops nobody else. */
    @Override
    public Finding examine(Problem problem, Source source) {
        Finding finding = findingOf(problem, source);
        if (finding.verdict() == Verdict.JE) {
            faults.add(finding.message());
        }
        return finding;
    }

    private Finding findingOf(Problem problem, Source source) {
        try {
            String key = FindingCache.key(
                    Digests.of(casesOf(problem).digest(), fileJudge.setting(problem, source.language())),
                    FindingCache.VERSION,
                    settings.creditRules().inspection(source.language()),
                    source.language(),
                    FindingCache.digestOf(source));
            synchronized (locks.computeIfAbsent(key, unused -> new Object())) {
                Finding finding =
                        found.of(key).or(() -> recall(key)).orElseGet(() -> remember(key, judge(problem, source)));
                found.put(key, 0, Optional.of(finding));
                return finding;
            }
        } catch (RuntimeException e) {
            return Finding.unjudged(
                    e instanceof Refusal || e instanceof JudgeFault ? String.valueOf(e.getMessage()) : e.toString());
        }
    }

    private Optional<Finding> recall(String key) {
        try {
            return Finding.fromJson(Files.readString(kept.resolve(key + ".json")));
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private Finding remember(String key, Finding finding) {
        try {
            if (finding.verdict() != Verdict.JE) {
                TextFiles.write(kept.resolve(key + ".json"), finding.toJson());
            }
        } catch (Refusal notKept) {
            // It is judged again next time, and writing the outputs reports a folder that cannot be written to.
        }
        return finding;
    }

    private Finding judge(Problem problem, Source source) {
        judged.incrementAndGet();
        return fileJudge.judge(
                problem, source, casesOf(problem).all(), settings.creditRules().inspection(source.language()));
    }

    public int width() {
        return fileJudge.width();
    }

    @Override
    public void close() {
        fileJudge.close();
    }
}
