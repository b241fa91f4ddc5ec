package judge.engine.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import judge.engine.files.TextFiles;

/**
 * Copies of the standard library's headers, with the checks of an index that it does not make. GCC's, before version 15,
 * lacks them for {@code vector<bool>} and {@code bitset}. What libc++ checks, and how that is asked for, changes with
 * each version. Their debug modes would do, but make right solutions many times slower.
 */
final class CheckedHeaders {
    /** The folder that is searched before the library's. */
    static final String FOLDER = "checked";

    private static final List<String> OF_GCC = List.of("bitset", "bits/stl_bvector.h");
    static final List<String> NAMES = List.of(
            "bitset",
            "bits/stl_bvector.h",
            "array",
            "deque",
            "list",
            "string",
            "string_view",
            "valarray",
            "vector",
            "__vector/vector.h",
            "__vector/vector_bool.h");

    private static final Pattern INDEXING = Pattern.compile("operator\\[]\\(size_t(?:ype)? +(__\\w+)\\)[\\w\\s]*\\{");
    private static final Pattern TAKING =
            Pattern.compile("(?<=[\\s:])(?:front|back|pop_front|pop_back)\\(\\)[\\w\\s]*\\{");

    private CheckedHeaders() {}

    /** {@code dependencies} is the compiler's list of the files that it includes. Any other header is left as it is. */
    static byte[] copy(String name, String dependencies) {
        String ofLibcxx = read("v1/" + name, dependencies);
        String ofGcc = OF_GCC.contains(name) ? read(name, dependencies) : "";
        String copy = "#include_next <" + name + ">\n";
        if (ofLibcxx.contains("_LIBCPP_")) {
            // A string's terminator may be read.
            copy = "extern \"C\" [[noreturn]] void judge_misused(const char*);\n"
                    + checked(
                            ofLibcxx,
                            "if ($1 " + (name.equals("string") ? ">" : ">=") + " this->size()) judge_misused(\""
                                    + CppRunner.BAD_INDEX + "\");",
                            "if (this->empty()) judge_misused(\"" + CppRunner.NO_ITEM + "\");");
        } else if (ofGcc.contains("_GLIBCXX_")) {
            copy = checked(ofGcc, "__glibcxx_assert($1 < this->size());", "__glibcxx_assert(!this->empty());");
        }
        return copy.getBytes(UTF_8);
    }

    private static String checked(String text, String ofIndex, String ofTaking) {
        return TAKING.matcher(INDEXING.matcher(text).replaceAll("$0 " + ofIndex))
                .replaceAll("$0 " + ofTaking);
    }

    private static String read(String ending, String dependencies) {
        for (String listed : dependencies.split("(?<!\\\\)\\s+", -1)) {
            if (listed.endsWith("/" + ending)) {
                Path original = Path.of(listed.replace("\\ ", " "));
                return Files.isReadable(original) ? TextFiles.read(original) : "";
            }
        }
        return "";
    }
}
