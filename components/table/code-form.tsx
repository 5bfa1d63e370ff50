import type { ReactNode } from "react";
import { Button } from "../ui/button";

/** A plain form, which a television's browser can send too. */
export function CodeForm({ path, code, submit }: { path: string; code: string; submit: string }): ReactNode {
  return (
    <form action={path} className="grid gap-3">
      <label className="grid gap-1 text-sm font-medium">
        Code
        <input
          name="code"
          defaultValue={code}
          required
          maxLength={40}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          placeholder="ABCD-EFGH-JKMN"
          className="input font-mono uppercase"
        />
      </label>
      <Button type="submit" tone="primary">
        {submit}
      </Button>
    </form>
  );
}
