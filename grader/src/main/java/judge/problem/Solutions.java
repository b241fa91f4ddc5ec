package judge.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.model.Verdict;

/** The solutions that a problem ships, each filed under the verdict that it must get. */
public final class Solutions {
    private Solutions() {}

    /** A folder of {@code solutions/}. */
    public enum Shelf {
        REFERENCE(Verdict.AC),
        ACCEPTED(Verdict.AC),
        WRONG_ANSWER(Verdict.WA),
        TIME_LIMIT(Verdict.TLE),
        MEMORY_LIMIT(Verdict.MLE),
        RUNTIME_ERROR(Verdict.RE);

        private final Verdict verdict;

        Shelf(Verdict verdict) {
            this.verdict = verdict;
        }

        public Verdict verdict() {
            return verdict;
        }

        public String folderName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public Path in(Path problemFolder) {
            return problemFolder.resolve("solutions").resolve(folderName());
        }
    }

    public record Filed(Shelf shelf, Path file, LanguageId language) {
        public String name() {
            return shelf.folderName() + "/" + file.getFileName();
        }
    }

    public static List<Filed> of(Problem problem) {
        List<Filed> solutions = new ArrayList<>();
        for (Shelf shelf : Shelf.values()) {
            for (Path file : TextFiles.list(shelf.in(problem.folder()))) {
                if (Files.isRegularFile(file) && !isSetAside(TextFiles.name(file))) {
                    LanguageId.ofFileName(TextFiles.name(file))
                            .ifPresent(language -> solutions.add(new Filed(shelf, file, language)));
                }
            }
        }
        return solutions;
    }

    /** An editor's backup, or a file that its author has turned off. */
    public static boolean isSetAside(String fileName) {
        return fileName.matches("(?i).*(\\.(bak|disabled|orig|old|skip|off)|~)");
    }

    public static Filed reference(Problem problem) {
        if (problem.isHandout()) {
            throw new Refusal(
                    problem.slug()
                            + " is a handout here, with the samples and no reference solution. Use 'judge run' or 'judge submit'.");
        }
        List<Filed> references = of(problem).stream()
                .filter(filed -> filed.shelf() == Shelf.REFERENCE)
                .toList();
        if (references.size() != 1) {
            throw new Refusal(Shelf.REFERENCE.in(problem.folder()) + " must hold exactly one solution, but holds "
                    + references.size() + ".");
        }
        return references.get(0);
    }
}
