/** Well-formed expressions that stay within an int and never divide by zero. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 84; round++) {
            int numbers = round < 4 ? 5000 : dice.between(1, 8);
            List<String> tokens = new ArrayList<>();
            Deque<Long> stack = new ArrayDeque<>();
            while (numbers > 0 || stack.size() > 1) {
                if (numbers > 0 && (stack.size() < 2 || round < 2 || dice.between(0, 1) == 0)) {
                    stack.push((long) (round % 2 == 0 ? dice.between(-200, 200) : dice.between(-9, 9)));
                    tokens.add(stack.peek().toString());
                    numbers--;
                } else {
                    long right = stack.pop();
                    long left = stack.pop();
                    String operator = dice.until(
                            () -> Character.toString("+-*/".charAt(dice.between(0, 3))), one -> fits(left, one, right));
                    stack.push(result(left, operator, right));
                    tokens.add(operator);
                }
            }
            inputs.add(round < 4 ? "large" : "small", tokens);
        }
    }

    private static long result(long left, String operator, long right) {
        return switch (operator) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            default -> left / right;
        };
    }

    private static boolean fits(long left, String operator, long right) {
        return !(operator.equals("/") && right == 0) && Math.abs(result(left, operator, right)) <= Integer.MAX_VALUE;
    }

    public String violation(String[] tokens) {
        Deque<Long> stack = new ArrayDeque<>();
        for (String token : tokens) {
            if (!"+-*/".contains(token)) {
                stack.push(Long.valueOf(token));
                continue;
            }
            if (stack.size() < 2) {
                return "each operator must have two operands";
            }
            long right = stack.pop();
            long left = stack.pop();
            if (!fits(left, token, right)) {
                return "each step must fit in an int, and none may divide by zero";
            }
            stack.push(result(left, token, right));
        }
        return stack.size() == 1 ? null : "the tokens must form one expression";
    }
}
