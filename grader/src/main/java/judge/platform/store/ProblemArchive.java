package judge.platform.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.families.DrawnGame;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.judging.WrongAnswers;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.text.Digests;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Family;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;

/** The files of a problem that judging and showing it need, by their path in its folder. */
final class ProblemArchive {
    private static final List<String> OWN_FILES = List.of(
            ProblemFile.NAME,
            "statement.md",
            Problem.CHINESE_STATEMENT,
            "editorial.md",
            "hints.md",
            "Cases.java",
            "Game.java",
            WrongAnswers.FILE);

    private final SortedMap<String, byte[]> files = new TreeMap<>();

    private ProblemArchive() {}

    private static List<Path> paths(Path folder) {
        if (Family.isIn(folder)) {
            return Family.paths(folder).stream().filter(Files::isRegularFile).toList();
        }
        return Stream.of(
                        OWN_FILES.stream().map(folder::resolve),
                        CheckerFiles.in(folder).stream(),
                        Pictures.in(folder).stream(),
                        TextFiles.list(folder.resolve("cases")).stream(),
                        Solutions.sourcesOf(folder.resolve(Problem.INCLUDED)).stream(),
                        Solutions.sourcesOf(Solutions.Shelf.REFERENCE.in(folder)).stream(),
                        Solutions.standIn(folder).stream().flatMap(filed -> filed.sources().stream()),
                        Solutions.sourcesOf(Solutions.Shelf.WRONG_ANSWER.in(folder)).stream())
                .flatMap(paths -> paths)
                .filter(path ->
                        Files.isRegularFile(path) && !TextFiles.name(path).startsWith("."))
                .toList();
    }

    private static String name(Path folder, Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }

    /** Changes whenever a file does, and is far quicker to make than a hash. */
    static String stamp(Problem problem) {
        StringBuilder stamp = new StringBuilder();
        for (Path file : paths(problem.folder())) {
            try {
                BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                stamp.append(file)
                        .append(about.size())
                        .append(about.lastModifiedTime())
                        .append(about.fileKey());
            } catch (IOException e) {
                throw TextFiles.unreadable(file, e);
            }
        }
        return stamp.toString();
    }

    static ProblemArchive in(Path folder) {
        ProblemArchive archive = new ProblemArchive();
        for (Path file : paths(folder)) {
            try {
                archive.files.put(name(folder, file), Files.readAllBytes(file));
            } catch (IOException e) {
                throw TextFiles.unreadable(file, e);
            }
        }
        return archive;
    }

    static ProblemArchive of(Problem problem, List<Case> cases) {
        ProblemArchive archive = in(problem.folder());
        archive.files.keySet().removeIf(name -> name.startsWith("cases/"));
        for (Group group : problem.listing().isFamily() ? List.<Group>of() : problem.groups()) {
            List<Case> members = group.among(cases);
            archive.files.put(
                    name(problem.folder(), CaseFiles.path(problem, group.name())),
                    CaseFiles.format(problem.signature(), members).getBytes(UTF_8));
        }
        return archive;
    }

    /** A game's accepted and slow solutions are left out, as those of a folder are. */
    static ProblemArchive of(DrawnGame game) {
        ProblemArchive archive = new ProblemArchive();
        game.files().forEach((name, text) -> {
            if (OWN_FILES.contains(name)
                    || name.matches("cases/[^/]+|solutions/(reference|wrong-answer)/[^/]+\\.java")) {
                archive.files.put(name, text.getBytes(UTF_8));
            }
        });
        return archive;
    }

    static ProblemArchive unzipped(byte[] zip) {
        ProblemArchive archive = new ProblemArchive();
        try {
            archive.files.putAll(Zip.unpack(zip));
        } catch (IOException e) {
            throw new JudgeFault("A problem in the database is damaged", e);
        }
        return archive;
    }

    String hash(String slug) {
        return Digests.of(
                slug,
                files.entrySet().stream()
                        .map(file -> Digests.of(file.getKey(), Digests.of(file.getValue())))
                        .collect(joining()));
    }

    Map<String, byte[]> files() {
        return files;
    }

    byte[] zipped() {
        return Zip.of(files, Set.of());
    }

    /** File by file and each in one step, so that another process which shares the cache never sees half of one. */
    void writeTo(Path folder) {
        paths(folder).stream()
                .filter(stray -> !files.containsKey(name(folder, stray)))
                .forEach(Folders::delete);
        files.forEach((name, content) -> {
            Path file = folder.resolve(name).normalize();
            if (!file.startsWith(folder)) {
                throw new JudgeFault("A problem in the database has a file outside its folder");
            }
            TextFiles.write(file, content);
        });
    }
}
