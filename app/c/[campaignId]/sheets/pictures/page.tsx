import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { ManyPictures } from "@/components/faces/many-pictures";
import { SpeciesPictures } from "@/components/faces/species-pictures";
import { PageHeader } from "@/components/ui/card";
import { readPictureTargets } from "@/lib/server/verbs/faces/targets";

export const metadata = { title: "Pictures" };

export default async function PicturesPage({ params }: RouteProps): Promise<ReactNode> {
  const { targets, species } = await load(readPictureTargets, await params);
  return (
    <>
      <PageHeader title="Pictures" note="Give many species and sheets their pictures at once." />
      <ManyPictures targets={targets} />
      {species.length > 0 && <SpeciesPictures species={species} />}
    </>
  );
}
