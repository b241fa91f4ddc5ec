package judge.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.problem.TextFiles;

/**
 * Copies of the two headers in which GCC's library, before version 15, checks no index: those of {@code vector<bool>}
 * and {@code bitset}. The copies have the checks that its other containers make. Its debug mode would have them too,
 * but makes right solutions many times slower.
 */
final class CheckedHeaders {
    /** The folder that is searched before the library's. */
    static final String FOLDER = "checked";

    static final List<String> NAMES = List.of("bitset", "bits/stl_bvector.h");

    private static final Pattern INDEXING = Pattern.compile("operator\\[]\\(size_t(?:ype)? (__\\w+)\\)[\\w\\s]*\\{");
    private static final Pattern TAKING = Pattern.compile("(?m)^\\s+(?:front|back|pop_back)\\(\\)[\\w\\s]*\\{");

    private CheckedHeaders() {}

    /** {@code dependencies} is the compiler's list of the files that it includes. Another library's header is left as it is. */
    static byte[] copy(String name, String dependencies) throws IOException {
        Matcher path =
                Pattern.compile("/\\S*/" + Pattern.quote(name) + "(?=\\s)").matcher(dependencies);
        Path original = path.find() ? Path.of(path.group()) : null;
        String text = original != null && Files.isReadable(original) ? TextFiles.read(original) : "";
        if (!text.contains("_GLIBCXX_")) {
            return ("#include_next <" + name + ">\n").getBytes(UTF_8);
        }
        String indexed = INDEXING.matcher(text).replaceAll("$0 __glibcxx_assert($1 < this->size());");
        return TAKING.matcher(indexed)
                .replaceAll("$0 __glibcxx_assert(!this->empty());")
                .getBytes(UTF_8);
    }
}
