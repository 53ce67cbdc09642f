import js from "@eslint/js";

export default [
    {
        rules: {
            ...js.configs.recommended.rules,
            "no-undef": "off", // the type checker knows the browser's names
            curly: "error",
            eqeqeq: "error",
            "no-eval": "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "Users' text must stay text.",
                })),
            ],
        },
    },
];
