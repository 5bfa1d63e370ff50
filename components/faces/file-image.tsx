"use client";

import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";

/** A picture that is still on this device. */
export function FileImage({ file, ...rest }: { file: File } & ComponentProps<"img">): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const address = URL.createObjectURL(file);
    image.current?.setAttribute("src", address);
    return () => URL.revokeObjectURL(address);
  }, [file]);
  return <img ref={image} alt="" draggable={false} {...rest} />;
}
