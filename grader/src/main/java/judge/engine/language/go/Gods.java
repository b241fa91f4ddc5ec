package judge.engine.language.go;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.sandbox.Folders;

/**
 * A copy of gods, the one library beside the standard one that LeetCode supplies. Its second version has type parameters.
 *
 * @param path what its imports start with
 */
record Gods(String path, Path folder) {
    private static final String FIRST = "github.com/emirpasic/gods";

    static final String HOW_TO_GET =
            "Get both its versions with: go mod download " + FIRST + "@v1.18.1 " + FIRST + "/v2@v2.0.0-alpha";

    /** The newest of each version that Go has downloaded, or else Debian's. */
    static List<Gods> installed(Path modules, boolean takesSecond) {
        List<Gods> found = new ArrayList<>();
        for (String path : takesSecond ? List.of(FIRST, FIRST + "/v2") : List.of(FIRST)) {
            Path unversioned = modules.resolve(path);
            TextFiles.list(requireNonNull(unversioned.getParent())).stream()
                    .filter(folder -> TextFiles.name(folder).startsWith(TextFiles.name(unversioned) + "@"))
                    .max(Comparator.naturalOrder())
                    .or(() ->
                            Optional.of(Path.of("/usr/share/gocode/src", path)).filter(Files::isDirectory))
                    .ifPresent(folder -> found.add(new Gods(path, folder)));
        }
        return found;
    }

    /** Whether a compiler's word, or an import, is of a part of it. */
    static boolean isMeant(String text) {
        return text.startsWith(FIRST)
                || text.matches(
                        ".*\\b(redblacktree|avltree|tree(map|set|bidimap)|binaryheap|priorityqueue|(array|linkedlist)(stack|queue)|arraylist|(linked)?hash(map|set))\\b.*");
    }

    /** Each kind of container has a folder, with a package for each of its forms. */
    List<String> packages() {
        List<String> packages = new ArrayList<>(List.of(path + "/utils", path + "/containers"));
        for (String kind : List.of("lists", "maps", "queues", "sets", "stacks", "trees")) {
            TextFiles.list(folder.resolve(kind)).stream()
                    .filter(Files::isDirectory)
                    .forEach(form -> packages.add(path + "/" + kind + "/" + TextFiles.name(form)));
        }
        return packages;
    }

    void copyInto(Path gopath) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(one -> one.toString().endsWith(".go")).toList()) {
                Path copy = gopath.resolve("src").resolve(path).resolve(folder.relativize(file));
                for (Path above = Files.createDirectories(requireNonNull(copy.getParent()));
                        !above.equals(gopath);
                        above = requireNonNull(above.getParent())) {
                    Folders.share(above);
                }
                Folders.write(copy, Files.readAllBytes(file));
            }
        }
    }
}
