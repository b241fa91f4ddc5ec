package judge.engine.language.cfamily;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Links;
import judge.engine.model.Source;

/** What the providers of C and C++ answer alike. */
public abstract class CFamilyProvider implements LanguageProvider {
    /** Most C is C++ too. What tells is a list with its size, or the result of malloc without a cast. */
    protected static boolean isOnlyC(String text, Set<String> words) {
        return Collections.disjoint(
                        words, List.of("class", "namespace", "std", "vector", "new", "def", "function", "func"))
                && Pattern.compile("\\* *(\\w+), *int \\1Size\\b|int *\\* *returnSize|= *[mc]alloc *\\(")
                        .matcher(text)
                        .find();
    }

    @Override
    public Links links(Source file) {
        return OwnFiles.links(file);
    }

    @Override
    public boolean mayBeInLibrary(String name) {
        return name.matches("(\\w+::)*\\w+|<[\\w./+]+>");
    }

    @Override
    public boolean isDriver(Source file) {
        return new Outline(file)
                .functions().stream()
                        .anyMatch(function ->
                                !function.member() && function.name().equals("main"));
    }
}
