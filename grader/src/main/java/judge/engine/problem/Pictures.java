package judge.engine.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import judge.engine.files.TextFiles;

/** The pictures of a statement, which lie in {@code pictures/}. */
public final class Pictures {
    public static final String FOLDER = "pictures";
    public static final int LARGEST = 2 << 20;
    private static final Map<String, String> TYPES = Map.of(
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "gif",
            "image/gif",
            "webp",
            "image/webp",
            "svg",
            "image/svg+xml");

    private Pictures() {}

    /** Empty for a name that is no picture's. */
    public static Optional<String> mediaType(String name) {
        return Optional.ofNullable(
                TYPES.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)));
    }

    /** A link could lead to any of the owner's files. */
    public static List<Path> in(Path problemFolder) {
        Path folder = problemFolder.resolve(FOLDER);
        return TextFiles.list(folder).stream()
                .filter(file -> !Files.isSymbolicLink(folder)
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && mediaType(TextFiles.name(file)).isPresent())
                .toList();
    }

    /** By name, without any that is too large. */
    public static Map<String, byte[]> read(Path problemFolder) {
        Map<String, byte[]> pictures = new TreeMap<>();
        for (Path file : in(problemFolder)) {
            try {
                if (Files.size(file) <= LARGEST) {
                    pictures.put(TextFiles.name(file), Files.readAllBytes(file));
                }
            } catch (IOException e) {
                throw TextFiles.unreadable(file, e);
            }
        }
        return pictures;
    }
}
