package judge.engine.language.java;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls with which a program looks for a file. To a whole program every file is absent, and none of them is made. */
final class FileCalls {
    private static final Set<String> OPEN_BY_CONSTRUCTOR =
            Set.of("java/io/FileReader", "java/util/Scanner", "java/io/RandomAccessFile");
    private static final Set<String> QUESTIONS =
            Set.of("exists", "isFile", "isDirectory", "canRead", "canWrite", "isReadable", "isRegularFile");
    private static final Set<String> READERS =
            Set.of("newBufferedReader", "newInputStream", "readAllLines", "readAllBytes", "readString", "lines");
    private static final String FILES = "java/nio/file/Files";

    private FileCalls() {}

    /** The method of {@code AbsentFiles} that throws in place of this forbidden call; null if it opens no file to read. */
    static @Nullable String refusal(String owner, String name) {
        if (name.equals("<init>") && OPEN_BY_CONSTRUCTOR.contains(owner)) {
            return "notFound";
        }
        return owner.equals(FILES) && READERS.contains(name) ? "noSuchFile" : null;
    }

    /** Whether the call asks about a file, and false is the answer for one that is absent. */
    static boolean isQuestion(String owner, String name) {
        return (owner.equals("java/io/File") || owner.equals(FILES)) && QUESTIONS.contains(name);
    }

    /** Whether the call only spells a path. All that could be done with one is forbidden. */
    static boolean isNaming(String owner, String name, String descriptor) {
        return (owner.equals("java/io/File") && name.equals("toPath"))
                || (List.of("java/nio/file/Path.of", "java/nio/file/Paths.get").contains(owner + "." + name)
                        && descriptor.startsWith("(Ljava/lang/String;"));
    }
}
