package judge.marking.similarity;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import judge.engine.files.Archive;
import judge.engine.files.HandedFile;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.marking.work.StudentFiles;

/** Reads the sources that are to be compared out of zips and folders. */
public final class ComparedSources {
    private ComparedSources() {}

    /** The entries of earlier years' zips or folders, each named after the one that it is in. */
    public static Map<String, Source> earlierEntries(List<Path> paths) {
        return ofEach(paths, archive -> entriesOf(archive, skipped -> {}));
    }

    /** The same file by file, for those who want one problem's. */
    public static Map<String, Source> earlierFiles(List<Path> paths) {
        return ofEach(paths, archive -> {
            Map<String, Source> sources = new TreeMap<>();
            byEntry(archive)
                    .values()
                    .forEach(files ->
                            new StudentFiles(files).code().forEach(code -> sources.put(code.path(), code.source())));
            return sources;
        });
    }

    private static Map<String, Source> ofEach(List<Path> paths, Function<Archive, Map<String, Source>> reading) {
        Map<String, Source> sources = new TreeMap<>();
        for (Path path : paths) {
            try (Archive archive = Archive.open(path)) {
                Map<String, Source> found = reading.apply(archive);
                if (found.isEmpty()) {
                    throw new Refusal(
                            path + " holds no source to compare with. Name an earlier year's download, or its folder.");
                }
                // Every year's download may well have the same name, in a folder of its own.
                boolean ambiguous = paths.stream()
                                .filter(other -> TextFiles.name(other).equals(TextFiles.name(path)))
                                .count()
                        > 1;
                String parent =
                        TextFiles.name(path.toAbsolutePath().resolve("..").normalize());
                String label = (ambiguous ? parent + "/" : "") + TextFiles.name(path);
                found.forEach((name, source) -> sources.put(label + "/" + name, source));
            }
        }
        return sources;
    }

    private static Map<String, List<HandedFile>> byEntry(Archive archive) {
        List<HandedFile> all =
                archive.files().stream().filter(file -> !file.isFolder()).toList();
        // One folder around everything is a wrapper: a single entry would have nothing to be compared with.
        while (!all.isEmpty()
                && all.get(0).path().contains("/")
                && all.stream()
                                .map(file -> file.path().replaceFirst("(?s)/.*", "/"))
                                .distinct()
                                .count()
                        == 1) {
            all = all.stream()
                    .map(file -> file.at(file.path().substring(file.path().indexOf('/') + 1)))
                    .toList();
        }
        return all.stream()
                .collect(Collectors.groupingBy(
                        file -> file.path().replaceFirst("(?s)/.*", ""), TreeMap::new, Collectors.toList()));
    }

    /** Each entry of a folder or zip as one source: a file, or all the sources in a folder. Entries without any are reported. */
    public static Map<String, Source> entriesOf(Archive archive, Consumer<String> skipped) {
        Map<String, Source> sources = new TreeMap<>();
        byEntry(archive).forEach((name, files) -> {
            List<StudentFiles.Code> code = new StudentFiles(files).code();
            if (code.isEmpty()) {
                skipped.accept(name);
            } else {
                String text = code.stream().map(one -> one.source().text()).collect(joining("\n"));
                sources.put(name, code.get(0).source().withText(text));
            }
        });
        return sources;
    }
}
