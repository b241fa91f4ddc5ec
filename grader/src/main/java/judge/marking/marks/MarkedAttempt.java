package judge.marking.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.files.HandedFile;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.marking.findings.Diagnosis;
import judge.marking.findings.Finding;
import judge.marking.findings.Findings;
import judge.marking.marks.Mark.Reason;
import judge.marking.settings.AssignmentSettings;
import judge.marking.work.FileMatching;
import judge.marking.work.StudentFiles;
import judge.marking.work.Work;

/** One attempt of one student, marked problem by problem, with all that a teacher should look at. */
public final class MarkedAttempt {
    /** In place of a problem's slug, for what concerns all the files. */
    public static final String WHOLE = "";

    private static final int MOST_RIVALS = 4;

    final List<Mark.Answer> answers = new ArrayList<>();

    /** Whether the judge failed on something that could count. */
    boolean unjudged;

    private final List<Said> said = new ArrayList<>();
    private final AssignmentSettings settings;
    private final Findings findings;

    /** A remark, what it is about, and whether a person must decide the mark because of it. */
    private record Said(String problem, Mark.Remark remark, boolean holds) {}

    MarkedAttempt(AssignmentSettings settings, Findings findings) {
        this.settings = settings;
        this.findings = findings;
    }

    void remark(String problem, Reason reason, String text) {
        said.add(new Said(problem, new Mark.Remark(reason, text), false));
    }

    void hold(String problem, String text) {
        said.add(new Said(problem, new Mark.Remark(Reason.WORK, text), true));
    }

    boolean isHeld(Overrides.Ruling ruling) {
        return said.stream().anyMatch(one -> one.holds() && !isSettled(one.problem(), ruling));
    }

    /** Where the teacher has set the score, the work needs no more attention. */
    List<Mark.Remark> remarks(Overrides.Ruling ruling) {
        return said.stream()
                .filter(one -> one.remark().reason() == Reason.NOTE || !isSettled(one.problem(), ruling))
                .map(Said::remark)
                .distinct()
                .toList();
    }

    /** For a problem that this attempt lacks and another has, in place of what was said of it. */
    void holdAsElsewhere(String problem, String text) {
        said.removeIf(one -> one.problem().equals(problem));
        hold(problem, text);
    }

    private boolean isSettled(String problem, Overrides.Ruling ruling) {
        return ruling.score().isPresent()
                || settings.problems().stream()
                        .filter(one -> problem.equals(WHOLE) || one.slug().equals(problem))
                        .allMatch(one -> ruling.on(one.slug()).score().isPresent());
    }

    /** {@code earlier} has the files of the attempts before, the latest first. The teacher may name one of those. */
    void mark(List<HandedFile> files, List<List<HandedFile>> earlier, Overrides.Ruling ruling) {
        StudentFiles found = new StudentFiles(files);
        List<String> doubts = new ArrayList<>(found.unreadable());
        doubts.addAll(found.asides());
        if (found.code().isEmpty()) {
            holdAsUnreadable(doubts);
            return;
        }
        FileMatching matching = new FileMatching(settings.problems(), found.code());
        for (Problem problem : settings.problems()) {
            String file = ruling.on(problem.slug()).file();
            if (!file.isEmpty()
                    && !matching.assign(problem, file, earlier.stream().map(some -> new StudentFiles(some).code()))) {
                hold(
                        problem.slug(),
                        "The file '" + file + "' is named for " + problem.slug() + ", but is not one of: "
                                + found.code().stream()
                                        .map(StudentFiles.Code::path)
                                        .collect(joining(", ")) + ".");
            }
        }
        doubts.addAll(matching.doubts());
        for (Problem problem : settings.problems()) {
            if (!matching.of(problem).isEmpty()) {
                answer(problem, matching.of(problem));
            } else {
                lack(problem, doubts);
            }
        }
        noteWhatWasNotJudged(found, ruling);
    }

    void mark(Work.Sorted sorted) {
        if (sorted.answers().isEmpty()) {
            holdAsUnreadable(sorted.doubts());
            return;
        }
        for (Problem problem : settings.problems()) {
            sorted.answers().stream()
                    .filter(answer -> answer.problem().equals(problem.slug()))
                    .findFirst()
                    .map(answer -> new StudentFiles.Code(answer.path(), answer.source(), List.of()))
                    .ifPresentOrElse(
                            code -> answer(problem, List.of(new FileMatching.Candidate(List.of(code), false))),
                            () -> lack(problem, sorted.doubts()));
        }
    }

    /** Once all the attempts are marked. What is said may name a classmate, so the student is not told it. */
    void askAboutGames() {
        for (Mark.Answer answer : answers) {
            for (Findings.Query query : findings.queries(answer.problem(), answer.finding())) {
                if (query.holds()) {
                    hold(
                            answer.problem(),
                            "It is not certain which game of " + answer.problem() + " this work is for.");
                }
                remark(answer.problem(), Reason.REVIEW, query.text());
            }
        }
    }

    private void holdAsUnreadable(List<String> doubts) {
        hold(WHOLE, "Handed in nothing readable" + (doubts.isEmpty() ? "." : ": " + String.join("; ", doubts) + "."));
    }

    private void lack(Problem problem, List<String> doubts) {
        if (doubts.isEmpty()) {
            remark(problem.slug(), Reason.WORK, "No file for " + problem.slug() + ", which scores 0.");
        } else {
            hold(problem.slug(), "No file for " + problem.slug() + ", but " + String.join("; ", doubts) + ".");
        }
    }

    private void noteWhatWasNotJudged(StudentFiles found, Overrides.Ruling ruling) {
        Optional<String> lacking = answers.stream()
                .filter(answer -> percent(answer) < 100 && !isSettled(answer.problem(), ruling))
                .map(Mark.Answer::problem)
                .findFirst();
        if (!isHeld(ruling) && !found.unreadable().isEmpty()) {
            String text = "Beside what was judged, " + String.join("; ", found.unreadable()) + ".";
            lacking.ifPresentOrElse(problem -> hold(problem, text), () -> remark(WHOLE, Reason.WORK, text));
        } else if (lacking.isPresent() && !found.asides().isEmpty()) {
            remark(WHOLE, Reason.NOTE, "Not judged: " + String.join("; ", found.asides()) + ".");
        }
    }

    private double percent(Mark.Answer answer) {
        return settings.creditRules().percent(answer.finding());
    }

    private void answer(Problem problem, List<FileMatching.Candidate> rivals) {
        List<FileMatching.Candidate> allowed = rivals.stream()
                .filter(rival -> settings.languages().contains(rival.source().language()))
                .limit(MOST_RIVALS)
                .toList();
        if (allowed.isEmpty()) {
            hold(
                    problem.slug(),
                    rivals.get(0).path() + " is in "
                            + rivals.get(0).source().language().title()
                            + ", which this assignment does not allow. It takes "
                            + Notation.listed(LanguageId.titles(settings.languages()::contains), "and") + ".");
            return;
        }
        Map<Mark.Answer, FileMatching.Candidate> judged = new LinkedHashMap<>();
        for (FileMatching.Candidate rival : allowed) {
            // What looks like a test is a rival only if it does better than all that does not.
            double toBeat = rival.isTest()
                    ? judged.keySet().stream().mapToDouble(this::percent).max().orElse(-1)
                    : -1;
            if (toBeat < 100) {
                Mark.Answer answer = new Mark.Answer(
                        problem.slug(), rival.path(), rival.source(), findings.examine(problem, rival.source()));
                if (percent(answer) > toBeat) {
                    judged.put(answer, rival);
                }
            }
        }
        Mark.Answer best = judged.keySet().stream()
                .max(Comparator.comparingDouble(this::percent))
                .orElseThrow();
        answers.add(best);
        requireNonNull(judged.get(best)).files().stream()
                .flatMap(code -> code.notes().stream())
                .forEach(note -> remark(problem.slug(), Reason.NOTE, note));
        if (judged.size() > 1) {
            String scores = judged.keySet().stream()
                    .map(answer -> answer.file() + " scores " + Notation.score(percent(answer)))
                    .collect(joining(", "));
            hold(problem.slug(), "Several files could be the answer to " + problem.slug() + ": " + scores + ".");
        }
        remarkOn(best);
    }

    private void remarkOn(Mark.Answer answer) {
        String problem = answer.problem();
        Finding finding = answer.finding();
        Diagnosis diagnosis = finding.diagnosis();
        String scores = ", and scores " + Notation.score(percent(answer))
                + (diagnosis.fix() == null ? ". " : ". It is one change from right. ");
        String message = finding.message().replaceFirst("(?<![.?])$", ".");
        if (finding.verdict() == Verdict.JE) {
            unjudged = true;
            hold(problem, "The judge could not mark " + answer.file() + ".");
            // The cause may name the teacher's folders, or a hidden case.
            remark(problem, Reason.REVIEW, "The cause: " + message);
        } else if (!diagnosis.offences().isEmpty()) {
            remark(
                    problem,
                    Reason.WORK,
                    "Scores 0 for " + problem + ", as it uses the forbidden " + diagnosis.listedOffences() + ".");
        } else if (finding.verdict() == Verdict.CE) {
            remark(problem, Reason.WORK, answer.file() + " does not compile for " + problem + scores + message);
        } else if (diagnosis.silent()) {
            remark(
                    problem,
                    finding.failedOnSample() ? Reason.WORK : Reason.REVIEW,
                    answer.file() + " never gave an answer" + scores + message);
        } else if (finding.nearLimit()) {
            remark(
                    problem,
                    Reason.WORK,
                    answer.file() + " runs close to the time limit, so another machine might mark it differently.");
        }
        Source.Place table = diagnosis.table();
        Source.Place copied = diagnosis.copiedCases();
        if (copied != null && percent(answer) > 0) {
            hold(
                    problem,
                    "Line " + copied.line() + " of " + copied.file()
                            + " lists the cases' own inputs or answers, so the teacher decides the mark for " + problem
                            + ".");
            remark(
                    problem,
                    Reason.REVIEW,
                    "As judged, it would score " + Notation.score(percent(answer)) + " for " + problem + ".");
        } else if (table != null && percent(answer) > 0) {
            remark(
                    problem,
                    Reason.REVIEW,
                    "Line " + table.line() + " of " + table.file() + " looks like a table of answers. It scores "
                            + Notation.score(percent(answer)) + " for " + problem + ".");
        }
    }
}
