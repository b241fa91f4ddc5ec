package judge.marking.work;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.files.Archive;
import judge.engine.files.HandedFile;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;

/** Sorts the files of one hand-in by problem, as a student's are in a download. */
public final class HandedWork {
    private HandedWork() {}

    /** The student is there to be asked, so rival files are refused and not held for the teacher. */
    public static Work.Sorted sort(List<Problem> problems, List<HandedFile> files) {
        StudentFiles found = new StudentFiles(files);
        FileMatching matching = new FileMatching(problems, found.code());
        List<Work.Answer> answers = new ArrayList<>();
        for (Problem problem : problems) {
            List<FileMatching.Candidate> rivals = matching.likeliest(problem);
            if (rivals.size() > 1) {
                throw new Refusal("Several files could be the answer to "
                        + problem.listing().title() + ": "
                        + rivals.stream()
                                .limit(5)
                                .map(FileMatching.Candidate::path)
                                .collect(joining(", "))
                        + ". Nothing was handed in. Leave all but one of them out.");
            }
            rivals.forEach(only -> answers.add(new Work.Answer(problem.slug(), only.path(), only.source())));
        }
        List<String> doubts = Stream.of(found.unreadable(), found.asides(), matching.doubts())
                .flatMap(List::stream)
                .toList();
        return new Work.Sorted(answers, doubts);
    }

    /** A file, or a folder's files less those of its builds. {@code named} keeps the folder's name in their paths. */
    public static List<HandedFile> filesAt(Path path, boolean named) {
        String name = TextFiles.name(path.toAbsolutePath().normalize());
        if (!Files.isDirectory(path)) {
            return List.of(new HandedFile(name, "", () -> Files.newInputStream(path)));
        }
        try (Archive folder = Archive.open(path)) {
            return folder.files().stream()
                    .filter(file -> !file.isFolder() && !file.path().matches(StudentFiles.NOT_THE_STUDENTS))
                    .map(file -> named ? file.at(name + "/" + file.path()) : file)
                    .toList();
        }
    }

    /** A document or a picture, or a zip, which may hold one. */
    public static boolean isForAPerson(String path) {
        return path.matches("(?is).*\\.(zip|" + StudentFiles.TO_BE_READ + ")");
    }
}
