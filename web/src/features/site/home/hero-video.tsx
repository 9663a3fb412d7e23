import { Pause, Play } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { preload } from 'react-dom';
import poster from '@/assets/hero-poster.webp';
import film from '@/assets/hero.mp4';
import { play, useHeroPlayback } from './use-hero-playback.ts';

export function HeroVideo(): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [playing, setPlaying] = useState(false);
  useHeroPlayback(video);
  preload(poster, { as: 'image', fetchPriority: 'high' });

  const start = (): void => {
    if (video.current) void play(video.current, true);
  };
  const Icon = playing ? Pause : Play;

  return (
    <div className="relative mx-auto w-full max-w-132">
      <video
        ref={video}
        src={film}
        poster={poster}
        preload="none"
        muted
        loop
        playsInline
        aria-label="Our truck on its round of the island"
        onClick={start}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        className="aspect-square w-full arch bg-sea-100 object-cover"
      />
      <button
        type="button"
        aria-label={playing ? 'Pause video' : 'Play video'}
        onClick={playing ? () => video.current?.pause() : start}
        className="absolute right-4 bottom-4 rounded-full bg-sand-50 p-3.5 text-sea-900 outline-white hover:bg-sun-200"
      >
        <Icon className="size-4 fill-current" />
      </button>
    </div>
  );
}
