package judge.engine.language;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import judge.engine.files.Json;

/** The code in a Jupyter notebook: its code cells, one after another. */
record Notebook(String languageName, String code) {
    /** Its outputs make a notebook far larger than its code. */
    static final int LARGEST = 16 << 20;

    /** A cell with any other cell magic is not in the notebook's language. */
    private static final String RUNS_ITS_CELL = "(?s)%%(time|timeit|capture|writefile|file|prun)\\b.*";

    static Notebook read(String name, String text) {
        Json root = Json.parse(text, name);
        StringJoiner code = new StringJoiner("\n");
        for (Json cell : root.get("cells").items()) {
            if (cell.get("cell_type").text().equals("code")) {
                Json source = cell.get("source");
                String lines = source.isText()
                        ? source.text()
                        : source.items().stream().map(Json::text).collect(joining());
                if (!lines.startsWith("%%") || lines.matches(RUNS_ITS_CELL)) {
                    code.add(lines.replace("\r\n", "\n").stripTrailing());
                }
            }
        }
        Json stated = root;
        for (String key : List.of("metadata", "language_info", "name")) {
            stated = stated.isObject() && stated.has(key) ? stated.get(key) : stated;
        }
        return new Notebook(stated.isText() ? stated.text() : "python", code + "\n");
    }
}
