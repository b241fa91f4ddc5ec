package judge.classroom;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.classroom.Mark.Reason;
import judge.classroom.lms.HandedFile;
import judge.judging.ProblemGuess;
import judge.language.Lexer;
import judge.model.Source;
import judge.model.Verdict;
import judge.problem.Problem;

/** One student's work, marked problem by problem, with all that a teacher should look at. */
final class StudentWork {
    private static final int MOST_RIVALS = 4;

    final List<Mark.Answer> answers = new ArrayList<>();
    final List<Mark.Remark> remarks = new ArrayList<>();

    /** Whether a person must decide the mark. */
    boolean held;

    private final Homework homework;
    private final Examiner examiner;

    StudentWork(Homework homework, Examiner examiner) {
        this.homework = homework;
        this.examiner = examiner;
    }

    StudentWork copy() {
        StudentWork copy = new StudentWork(homework, examiner);
        copy.answers.addAll(answers);
        copy.remarks.addAll(remarks);
        copy.held = held;
        return copy;
    }

    void remark(Reason reason, String text) {
        remarks.add(new Mark.Remark(reason, text));
    }

    void hold(String text) {
        remark(Reason.WORK, text);
        held = true;
    }

    void mark(List<HandedFile> files, List<HandedFile> earlier) {
        StudentFiles found = new StudentFiles(files);
        List<String> doubts = new ArrayList<>(found.unreadable());
        doubts.addAll(found.asides());
        if (found.code().isEmpty()) {
            hold("Handed in nothing readable" + (doubts.isEmpty() ? "." : ": " + String.join("; ", doubts) + "."));
            return;
        }
        Map<String, List<StudentFiles.Code>> byProblem = assign(found.code());
        List<StudentFiles.Code> unused = found.code().stream()
                .filter(code -> byProblem.values().stream().noneMatch(chosen -> chosen.contains(code)))
                .toList();
        unused.stream()
                .filter(code -> candidates(code).size() != 1)
                .forEach(code -> doubts.add(code.path() + " cannot be matched to one problem"));
        for (Problem problem : homework.problems()) {
            List<StudentFiles.Code> rivals = byProblem.getOrDefault(problem.slug(), List.of());
            if (!rivals.isEmpty()) {
                answer(problem, rivals, unused);
            } else if (!earlier.isEmpty()
                    && assign(new StudentFiles(earlier).code()).containsKey(problem.slug())) {
                hold(problem.slug() + " is missing from the latest attempt, but is in an earlier one.");
            } else if (!doubts.isEmpty()) {
                hold("No file for " + problem.slug() + ", but " + String.join("; ", doubts) + ".");
            } else {
                remark(Reason.WORK, "No file for " + problem.slug() + ", which scores 0.");
            }
        }
        boolean lostPoints =
                answers.stream().anyMatch(answer -> answer.finding().verdict() != Verdict.AC);
        if (!held && !found.unreadable().isEmpty()) {
            remark(Reason.WORK, "Beside what was judged, " + String.join("; ", found.unreadable()) + ".");
            held = lostPoints;
        } else if (lostPoints && !found.asides().isEmpty()) {
            remark(Reason.NOTE, "Not judged: " + String.join("; ", found.asides()) + ".");
        }
        if (!earlier.isEmpty()) {
            remark(Reason.NOTE, "The latest of several attempts was marked.");
        }
    }

    /** A file that declares a problem's method is preferred to one that only lies in its folder or calls it. */
    private Map<String, List<StudentFiles.Code>> assign(List<StudentFiles.Code> files) {
        Map<String, List<StudentFiles.Code>> byProblem = new HashMap<>();
        for (StudentFiles.Code code : files) {
            List<Problem> fitting = candidates(code);
            for (Problem problem : fitting) {
                // One file may hold several problems' methods, unless they cannot be told apart.
                if (fitting.stream()
                                .filter(other -> other.signature()
                                        .name()
                                        .equals(problem.signature().name()))
                                .count()
                        == 1) {
                    byProblem
                            .computeIfAbsent(problem.slug(), slug -> new ArrayList<>())
                            .add(code);
                }
            }
        }
        for (Problem problem : homework.problems()) {
            byProblem.computeIfPresent(problem.slug(), (slug, all) -> {
                List<StudentFiles.Code> declaring = all.stream()
                        .filter(code -> ProblemGuess.declares(problem, code.source()))
                        .toList();
                Set<String> seen = new HashSet<>();
                return (declaring.isEmpty() ? all : declaring)
                        .stream()
                                .filter(code -> seen.add(code.source().text().strip()))
                                .toList();
            });
        }
        return byProblem;
    }

    private static boolean isHelperOf(StudentFiles.Code code, Source source, Set<String> words) {
        String name = code.source().fileName();
        return !name.equals(source.fileName())
                && (words.contains(name.replaceFirst("\\..*", ""))
                        || source.text().contains('"' + name + '"'));
    }

    private List<Problem> candidates(StudentFiles.Code code) {
        List<Problem> problems = homework.problems();
        List<Problem> declared = problems.stream()
                .filter(problem -> ProblemGuess.declares(problem, code.source()))
                .toList();
        if (declared.stream()
                        .map(problem -> problem.signature().name())
                        .distinct()
                        .count()
                > 1) {
            return declared;
        }
        return problems.size() == 1
                ? problems
                : ProblemGuess.of(problems, List.of(code.path().split("/")), code.source());
    }

    private void answer(Problem problem, List<StudentFiles.Code> rivals, List<StudentFiles.Code> unused) {
        List<StudentFiles.Code> allowed = rivals.stream()
                .filter(code -> homework.languages().contains(code.source().language()))
                .toList();
        if (allowed.isEmpty()) {
            hold(rivals.get(0).path() + " is in "
                    + rivals.get(0).source().language().title() + ", which this assignment does not allow.");
            return;
        }
        List<Mark.Answer> judged = allowed.stream()
                .limit(MOST_RIVALS)
                .map(code -> new Mark.Answer(
                        problem.slug(), code.path(), code.source(), examiner.examine(problem, code.source())))
                .toList();
        Mark.Answer best = judged.stream()
                .max(Comparator.comparingInt(answer -> answer.finding().score()))
                .orElseThrow();
        answers.add(best);
        allowed.get(judged.indexOf(best)).notes().forEach(note -> remark(Reason.NOTE, note));
        if (allowed.size() > 1) {
            hold("Several files could be the answer to " + problem.slug() + ": "
                    + judged.stream()
                            .map(answer -> answer.file() + " scores "
                                    + answer.finding().score())
                            .collect(joining(", "))
                    + ".");
        }
        Finding finding = best.finding();
        Set<String> words = Lexer.words(best.source());
        boolean refused = finding.verdict() == Verdict.CE || finding.verdict() == Verdict.RE;
        List<String> helpers = unused.stream()
                .filter(code -> refused && isHelperOf(code, best.source(), words))
                .map(StudentFiles.Code::path)
                .toList();
        if (!helpers.isEmpty()) {
            hold(best.file() + " fails alone and seems to need " + String.join(", ", helpers)
                    + ", but the judge takes one file for a problem.");
        } else if (finding.verdict() == Verdict.JE) {
            hold("The judge could not mark " + best.file() + ": " + finding.message());
        } else if (finding.verdict() == Verdict.CE) {
            remark(
                    Reason.WORK,
                    best.file() + " does not compile, and scores 0. "
                            + finding.message().replaceFirst("(?<![.?])$", "."));
        } else if (finding.nearLimit()) {
            remark(
                    Reason.WORK,
                    best.file() + " runs close to the time limit, so another machine might mark it differently.");
        }
    }
}
