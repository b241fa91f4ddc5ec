package judge.engine.language.java;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Value;

/**
 * Compiles near copies of a file in batches, since starting javac costs more than compiling a solution. A batch is one
 * file, in which each copy's classes have names of their own.
 */
final class JavaCopies {
    private static final int BATCH = 20;
    private static final int MOST_COMPILES_FOR_A_BATCH = 3;
    private static final String SUFFIX = "_judgeCopy";

    private final Language.CompileRequest original;
    private final Entry entry;
    private final List<Source> sources;
    private final Compiler compiler;
    private final Set<String> types;
    private final Map<Source, Entry> compiled = new HashMap<>();
    private int batchedUpTo;

    interface Compiler {
        List<Entry> entries(Language.CompileRequest request) throws CompileError;
    }

    JavaCopies(Language.CompileRequest original, Entry entry, List<Source> sources, Compiler compiler) {
        this.original = original;
        this.entry = entry;
        this.sources = sources;
        this.compiler = compiler;
        this.types = new JavaProvider().links(original.source()).provides();
        // A node, and a class that the problem asks for, are known by their names.
        boolean renamable = !original.source().hasSeveralFiles()
                && !types.isEmpty()
                && Collections.disjoint(types, List.of("ListNode", "TreeNode", "Node"))
                && !original.problem().signature().written().isClass();
        this.batchedUpTo = renamable ? 0 : sources.size();
    }

    /** A copy that no batch could hold is compiled alone. */
    List<Entry> entries(Language.CompileRequest copy) throws CompileError {
        int number = sources.indexOf(copy.source());
        if (number >= batchedUpTo) {
            batchedUpTo = Math.min(sources.size(), number + BATCH);
            compile(new ArrayList<>(sources.subList(number, batchedUpTo)));
        }
        Entry batched = compiled.remove(copy.source());
        return batched != null ? List.of(batched) : compiler.entries(copy);
    }

    private void compile(List<Source> copies) {
        String whole = original.source().text();
        int start = JavaFile.endOfHeader(whole);
        for (int compiles = 0; compiles < MOST_COMPILES_FOR_A_BATCH && !copies.isEmpty(); compiles++) {
            StringBuilder text = new StringBuilder(whole.substring(0, start)).append('\n');
            NavigableMap<Long, Source> byLine = new TreeMap<>();
            for (int i = 0; i < copies.size(); i++) {
                byLine.put(text.toString().lines().count() + 1, copies.get(i));
                text.append(renamed(copies.get(i).text().substring(start), i)).append('\n');
            }
            try {
                Entry all = compiler.entries(new Language.CompileRequest(
                                original.source().withText(text.toString()), original.problem(), original.limits(), ""))
                        .get(0);
                IntStream.range(0, copies.size()).forEach(i -> compiled.put(copies.get(i), entryOf(all, i)));
                return;
            } catch (CompileError e) {
                Map.Entry<Long, Source> faulty = byLine.floorEntry(e.line());
                if (faulty == null) {
                    return;
                }
                copies.remove(faulty.getValue());
            }
        }
    }

    private String renamed(String code, int number) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Lexer.Token token : Lexer.tokens(code, LanguageId.JAVA)) {
            if (types.contains(token.text())) {
                text.append(code, from, token.end()).append(SUFFIX).append(number);
                from = token.end();
            }
        }
        return text.append(code.substring(from)).toString();
    }

    /** The original's entry, with one copy's classes and those that were supplied. */
    private Entry entryOf(Entry all, int number) {
        List<Value> description = new ArrayList<>(entry.description().items());
        description.set(
                1,
                new Value.Seq(all.description().at(1).items().stream()
                        .filter(file -> !file.at(0).asText().contains(SUFFIX)
                                || (file.at(0).asText() + "$").contains(SUFFIX + number + "$"))
                        .toList()));
        description.set(2, new Value.Text(description.get(2).asText().replaceFirst("\\$|$", SUFFIX + number + "$0")));
        return new Entry(entry.wholeProgram(), new Value.Seq(description), List.of());
    }
}
