package judge.marking.work;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import judge.engine.files.Archive;
import judge.engine.files.HandedFile;
import judge.engine.files.TextFiles;
import judge.engine.judging.ProblemGuess;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The one solution in a learner's folder or archive, found as a student's is in a download.
 *
 * @param source its files as one
 */
public record SolutionFolder(Problem problem, Source source) {
    public static boolean isOne(Path path) {
        String name = TextFiles.name(path).toLowerCase(Locale.ROOT);
        return Files.isDirectory(path) || name.endsWith(".zip") || HandedFile.isTar(name);
    }

    /** {@code problems} is the one that was named, or all that it could be for. Null stands for any language. */
    public static SolutionFolder read(Path path, List<Problem> problems, @Nullable LanguageId language) {
        StudentFiles found;
        try (Archive archive = Archive.open(path)) {
            found = new StudentFiles(archive.files());
        }
        List<StudentFiles.Code> code = found.code().stream()
                .filter(one -> language == null || one.source().language() == language)
                .toList();
        if (code.isEmpty()) {
            throw new Refusal(path + " holds no " + (language == null ? "" : language.title() + " ") + "source file"
                    + found.unreadable().stream().map(fault -> "; " + fault).collect(joining())
                    + ". Name the folder of the solution, or its file.");
        }
        Problem problem = problems.size() == 1 ? problems.get(0) : guess(path, problems, code);
        List<FileMatching.Candidate> rivals = new FileMatching(List.of(problem), code).likeliest(problem);
        if (rivals.size() > 1) {
            throw new Refusal("Several files in " + path + " could be the solution: "
                    + rivals.stream().limit(5).map(FileMatching.Candidate::path).collect(joining(", "))
                    + ". Name one file, choose a language with --lang, or move the others out.");
        }
        return new SolutionFolder(problem, rivals.get(0).source());
    }

    private static Problem guess(Path path, List<Problem> problems, List<StudentFiles.Code> code) {
        List<Problem> fitting = code.stream()
                .filter(one -> problems.stream().anyMatch(problem -> ProblemGuess.declares(problem, one.source())))
                .flatMap(one -> ProblemGuess.of(
                        problems, List.of(TextFiles.name(path.toAbsolutePath().normalize()), one.path()), one.source())
                        .stream())
                .distinct()
                .toList();
        if (fitting.size() != 1) {
            throw new Refusal("The files in " + path + " do not tell one problem"
                    + (fitting.isEmpty()
                            ? ""
                            : fitting.stream().map(Problem::slug).collect(joining(", ", ", but fit ", "")))
                    + ". Name the problem before the folder.");
        }
        return fitting.get(0);
    }
}
