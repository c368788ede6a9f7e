import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: {globals: globals.browser},
        rules: {
            "curly": "error",
            "eqeqeq": "error",
            "max-len": ["error", 120],
            "no-eval": "error",
            // Players' names must stay text.
            "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map(
                (property) => ({property}))],
            "no-shadow": "error",
            "prefer-const": "error",
            "semi": "error",
        },
    },
];
